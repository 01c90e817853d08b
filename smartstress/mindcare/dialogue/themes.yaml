# How MindCare talks about each kind of trouble. All of it is model-written, and not clinically reviewed.
#
#   name      as it reads in "we talked about ..."
#   hear      what it says first. A wording with a blank is used only if the person named a {topic} or a {person}
#   again     what it says when the same trouble comes up later in the talk
#   ask       its questions, in order
#   ask_untold  asked first, if they have said only a few words so far
#   only_with   the theme is taken up only if one of these words was used, as getting it wrong would hurt
#   listens   how many messages it hears before it offers anything (2 if not given)
#   helps     what it offers, best first: an exercise, `advice` from `article`, or a `break`
#   reassure  its answer to "is this normal?" or "is it my fault?"

work:
  name: work
  hear:
    - That is a lot of pressure, with the {topic} hanging over you.
    - That is a lot to be carrying at work.
  again:
    - That is a lot for one person.
    - It doesn't sound as if work leaves you much room to breathe.
  ask:
    - Which part is pressing on you most?
    - What would take even a little of the weight off?
  helps: [problem_solving, advice, break, breathing]
  article: too-much-to-do
  reassure: Struggling under a heavy load is a normal response to the load. It does not mean that you are not up to the job.
colleague:
  name: people at work
  hear:
    - That sounds hard, with {person}.
    - Being treated like that at work can stay with you for hours.
  again:
    - It wears you down, having to deal with that at work.
    - That is a hard thing to go in to each day.
  ask:
    - What got to you most about it?
    - If you could say it safely, what would you want them to understand?
  helps: [advice, problem_solving, breathing]
  article: difficult-manager-or-colleague
  reassure: I only have your side, but it makes sense that it got to you. Minding how you are treated is not an overreaction.
job:
  name: your job
  hear:
    - I'm sorry. Trouble over a job can shake everything else.
  again:
    - So much can hang on a job.
    - That is a lot of uncertainty to live with.
  ask:
    - What worries you most about it?
    - What is helping you keep going in the meantime?
  helps: [advice, problem_solving, grounding]
  article: job-loss-and-job-hunting
  reassure: I can't know how it will turn out. Feeling shaken by this is very common, and a job is not a measure of your worth.
nerves:
  name: nerves
  hear:
    - It makes sense to be nervous, with the {topic} ahead.
    - It is hard having that ahead of you.
  again:
    - It clearly matters to you that it goes well.
    - Fears like that can feel very real beforehand.
  ask:
    - What are you most afraid might happen?
    - What would help you feel a little more ready?
  helps: [advice, breathing, reframing]
  article: presentation-and-interview-nerves
  reassure: I can't promise how it will go, but nerves like these are very common, and they usually show far less than they feel.
school:
  name: your studies
  hear:
    - That is a lot of pressure, with the {topic} on your mind.
    - That is a lot of pressure to study under.
  again:
    - It is hard to think straight when so much seems to ride on it.
    - Studying under that much strain is exhausting.
  ask:
    - Which part worries you most?
    - What feels like the most urgent piece?
  helps: [problem_solving, advice, reframing, breathing]
  article: exam-nerves
  reassure: I can't know how it will go, but many students feel just this, and one result rarely decides as much as it seems to.
financial:
  name: money
  hear:
    - I'm sorry. Worrying about the {topic} is a real, practical weight.
    - I'm sorry. Money trouble is a real, practical weight, and it follows you everywhere.
  again:
    - That is a real problem, and not one that you can just think your way out of.
    - It is exhausting when the sums don't work.
  ask:
    - What worries you most about it?
    - What options have you already looked at?
  listens: 1
  helps: [advice, problem_solving]
  article: bills-and-debt
  reassure: Money trouble happens to a great many careful people, and it is nothing to be ashamed of. Free debt and benefits advisers see it every day.
  instead: I can't give or lend money. A free debt or benefits adviser can often find help, and whoever you owe may agree a plan if you ask before it is due.
change:
  name: a big change
  hear:
    - That is a lot of upheaval, with the {topic} to get through.
    - That is a lot of upheaval at once.
  again:
    - It is tiring when nothing feels settled.
    - So much being up in the air would unsettle anyone.
  ask:
    - Which part feels most unsettled?
    - What is staying steady for you through it?
  helps: [problem_solving, advice, breathing]
  article: big-changes
  reassure: Feeling unsettled by a big change is normal, even by one that you chose.
partner:
  name: your relationship
  hear:
    - I'm sorry. It hurts when things are hard with {person}.
    - I'm sorry. It hurts when things are hard with the person closest to you.
  again:
    - That is a painful place to be with someone close.
    - It is hard to rest when things are not right between you.
  ask:
    - What has been the hardest part for you?
    - What do you wish they understood?
  helps: [advice, problem_solving, grounding]
  article: arguments-at-home
  reassure: I only have your side, and can't know what will happen between you. It makes sense that something this close to you hurts.
breakup:
  name: a break-up
  only_with: [ex, exs, broke up, broken up, break up, breakup, breaking up, split, dumped, left me, left him, left her, leaving me, divorce, divorced, divorcing, separated, separating, separation, ended, ending, moved out, walked out, called off, finished with, single again]
  hear:
    - I'm so sorry. The end of a relationship is a real loss.
  again:
    - An ending like this brings all sorts of feelings, and they need not agree.
    - That is a lot to have lost at once.
  ask:
    - How have you been getting through the days?
    - Who has been around for you?
  listens: 3
  helps: [advice, grounding]
  article: break-ups-and-falling-out
  reassure: It is normal for this to hurt a great deal, and to come in waves. For most people it does ease, though not on a timetable.
parenting:
  name: parenting
  hear:
    - That sounds really hard. Being a parent can take a lot out of you.
  again:
    - That is a lot to hold as a parent.
    - You can love them and still find it this hard.
  ask:
    - What has been the hardest part for you?
    - What would make it a little easier?
  helps: [advice, breathing, problem_solving]
  article: parenting-overload
  reassure: Nearly every parent has times like this. A hard day does not make you a bad parent, and minding this much shows that you care.
family:
  name: family
  hear:
    - That sounds hard, with {person}. Family can get to us as nobody else does.
    - It is hard when the strain is in your own family.
  again:
    - It is hard to step back from it when it is family.
    - That is a difficult position to be in.
  ask:
    - What has been the hardest part for you?
    - What do you wish they understood?
  helps: [advice, problem_solving, breathing]
  article: arguments-at-home
  reassure: I only have your side, but you can care about your family and still find this hard, or need limits.
social:
  name: relationships
  hear:
    - That sounds hard, with {person}.
    - Trouble with the people around you can really hurt.
  again:
    - It is hard not to keep turning it over.
    - That kind of thing stings.
  ask:
    - What about it keeps coming back to you?
    - How would you like things to be between you?
  helps: [advice, reframing, grounding]
  article: break-ups-and-falling-out
  reassure: I only have your side, and can't know what they are thinking. It makes sense that it bothers you.
grief:
  name: your loss
  only_with: [died, die, dead, death, dying, passed, passing, lost, losing, loss, gone, funeral, grave, ashes, buried, bury, grief, grieving, mourning, bereaved, bereavement, widow, widowed, widower, killed, down, to sleep, miscarriage, miscarried, stillborn, anniversary, would have been, wouldve been, my late, memorial, wake, eulogy]
  hear:
    - I'm so sorry about {person}.
    - I'm so sorry for your loss.
  again:
    - I can hear how much they mean to you.
    - There is no right way to feel about this, and no timetable.
    - That is so much to miss.
    - I'm sorry. That is a heavy thing to carry.
  ask:
    - If you would like to tell me about them, or about how it has been, I'm listening.
    - Who has been there for you through this?
  listens: 6
  helps: [advice]
  article: grief
  reassure: Grief takes all sorts of forms, numbness, guilt, anger and relief among them, and it has no timetable. Feeling this way does not mean that you are doing it wrong, or that you did wrong by them.
illness:
  name: someone's illness
  only_with: [ill, illness, unwell, sick, poorly, hospital, hospice, icu, intensive care, ward, diagnosed, diagnosis, cancer, tumour, tumor, chemo, dementia, alzheimers, parkinsons, ms, stroke, heart attack, surgery, operation, scan, treatment, terminal, dying, disease, disabled, accident, fall, fell, relapsed, carer, caregiver, caring, care, look after, looking after, doctors, vet]
  hear:
    - I'm so sorry about {person}. That is a lot to be carrying.
    - I'm sorry. It is very hard when someone you love is unwell.
  again:
    - That is so much to carry, on top of your own life.
    - It is painful to care this much and be able to change so little.
  ask:
    - How are you holding up yourself?
    - Who is there to share some of it with you?
  listens: 3
  helps: [advice, grounding, breathing]
  article: caring-for-someone
  reassure: I can't know how things will go for them. Fear, guilt and even resentment are all common when someone close is ill, and none of them means that you care less.
health:
  name: health
  hear:
    - I'm sorry. It is hard having the {topic} on your mind.
    - I'm sorry. Worries about your own health are hard to put down.
  again:
    - That is a lot to live with from day to day.
    - It is hard to think of much else when it is your own body.
  ask:
    - How is it affecting your days?
    - What would make today a little easier?
  helps: [advice, grounding, breathing]
  article: pain-and-waiting-for-results
  reassure: I can't tell you what is going on in your body; a clinician can look into that. Being worried about it is very understandable.
sleep:
  name: sleep
  hear:
    - I'm sorry. Everything is harder without proper sleep.
  again:
    - Losing sleep makes all of it heavier.
    - Nights like that are exhausting.
  ask:
    - What are the nights like?
    - What have you tried so far?
  listens: 1
  helps: [advice, breathing]
  article: falling-asleep
  reassure: Bad nights are very common under stress, and people usually get through the next day better than they fear. If it goes on for weeks, do tell a clinician.
panic:
  name: panic
  hear:
    - That is a horrible feeling. Panic rises and then passes, and I'm here while it does.
  again:
    - I'm still here. You only need to get through this minute.
    - It is frightening, and you don't have to fight it.
  ask:
    - What is around you right now?
    - What has helped it ease before?
  listens: 0
  helps: [breathing, grounding, advice]
  article: wave-of-panic
  reassure: Panic feels dangerous, and it usually peaks and eases within minutes. I can't examine you, so if this is unlike anything you have had, or there is chest pain, get medical help now.
  instead: You don't have to force anything, and I'm staying with you. If you can, press your feet into the floor and look at one thing near you. If you really cannot get air, or this is unlike panic you have had, call emergency services.
loneliness:
  name: loneliness
  hear:
    - Feeling alone is painful, and I'm glad that you said it.
  again:
    - That is a lonely way to spend the days.
    - It is hard to have nobody to share things with.
  ask:
    - When do you feel it most?
    - What kind of company do you miss most?
  listens: 3
  helps: [advice, problem_solving]
  article: loneliness
  reassure: Loneliness is far more common than it looks from outside. It does not mean that something is wrong with you.
self_criticism:
  name: being hard on yourself
  hear:
    - That is a painful thing to believe about yourself.
  again:
    - You are being very hard on yourself.
    - That is a harsh voice to have to listen to.
  ask:
    - What brought that feeling on today?
    - What would you say to a friend who felt that way?
  helps: [reframing, advice, grounding]
  article: mistakes-and-perfectionism
  reassure: A feeling like that can be very convincing without being the whole truth. Many capable people have it, above all when they are worn down.
mistake:
  name: a mistake
  hear:
    - That is a horrible feeling. Things like that can replay for hours.
  again:
    - It is hard to stop going over it.
    - That it bothers you this much shows that you care.
  ask:
    - What are you afraid will come of it?
    - What, if anything, is left to put right?
  helps: [reframing, advice, problem_solving]
  article: mistakes-and-perfectionism
  reassure: I can't know how others will take it, but everyone gets things wrong, and it usually looms larger for us than for them.
everyday_decision:
  name: a decision
  hear:
    - Being stuck between choices is tiring.
  again:
    - There is something to lose either way.
    - That is a real dilemma.
  ask:
    - What makes it hard to choose?
    - Which way do you lean when you imagine it already decided?
  helps: [advice, problem_solving]
  article: making-a-decision
  reassure: A choice is usually hard because neither side is plainly wrong. Being torn is no failing.
hassle:
  name: everyday mishaps
  hear:
    - That is the last thing you needed.
  again:
    - Small things add up.
    - That is really frustrating.
  ask:
    - How is the rest of your day looking?
  helps: [breathing, break]
  article: anger-and-irritability
  reassure: Small things hit much harder when you are already stretched. That is quite normal.
emotional:
  name: how you feel
  hear:
    - I'm sorry. That is a hard way to feel.
  again:
    - That is a heavy thing to carry around.
    - It is hard when it sits with you like that.
  ask:
    - How long has it been like this?
    - What has been the hardest part for you?
  helps: [grounding, advice, breathing]
  article: low-mood
  reassure: Many people feel like this at times, and it is no weakness. If it lasts for weeks or gets in the way of your days, it is worth telling a clinician.
other:
  name: other things
  hear:
    - That sounds like a lot to deal with.
  again:
    - That is a lot.
  ask_untold:
    - What has been going on?
  ask:
    - What has been the hardest part for you?
    - How is it affecting you?
  helps: [breathing, problem_solving, advice]
  article: stress-and-the-body
  reassure: I can't see the whole picture, but from what you have said, it makes sense that you feel this way.
# Taken in place of `panic` when the attack is over, which one of its words says.
after_panic:
  name: panic
  only_with: [had a, had another, had my first, yesterday, last night, last week, this morning, earlier, attacks]
  hear:
    - I'm sorry. Panic attacks are horrible, and they can leave you shaken for a long while.
  again:
    - The fear of another one can be as hard as the attack itself.
  ask:
    - How are you feeling now?
    - What has helped it ease before?
  listens: 1
  helps: [advice, breathing, grounding]
  article: wave-of-panic
  reassure: Panic attacks are common, and they can be treated well, so do tell a clinician about them. I can't examine you, so get medical help for chest pain, or for anything unlike what you have had.
# Taken in place of the theme's own first words and offers when someone is angry.
anger:
  name: anger
  hear:
    - You sound really angry with {person}, and you can let it out here.
    - That sounds infuriating, and you can let it out here.
  again:
    - That sounds maddening.
  ask:
    - What got to you most?
    - What would you want to happen now?
  listens: 3
  helps: [advice, breathing]
  article: anger-and-irritability
  reassure: I only have your side, but anger usually means that something you care about was crossed. Feeling it is not wrong, and you can choose what to do with it once it has cooled.
