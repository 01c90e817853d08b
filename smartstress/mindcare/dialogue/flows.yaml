# What MindCare does with each thing that a person can mean. models/examples/meaning/README.md defines the intents,
# and the sentences that are named here stand in wording.yaml. Talk about danger is in ../safety/flows.yaml instead.
#
# A step is looked for under `after` the question that was open, and then under `intents`. It may
#   say     reply with that sentence
#   ask     leave a question of that kind open
#   do      hand over to the named action in decide.py, which looks things up or asks for a change
# An intent also has
#   topic   the name under which the message is classified, which decides whether a language model may word the reply
#   means   how MindCare asks whether this is what was meant, when it is unsure. Without one, it asks them to say more
#   harmless  the step changes nothing, so it is taken on less certainty
#   they    what the intent is, for a language model, where it has no `means`

intents:
  move: {topic: calendar_change, do: change_calendar, means: move something in your calendar}
  shorten: {topic: calendar_change, do: change_calendar, means: shorten something in your calendar}
  cancel: {topic: calendar_change, do: change_calendar, means: cancel something in your calendar}
  cancel_series: {topic: calendar_change, do: change_calendar, means: cancel something in your calendar}
  clear: {topic: calendar_change, do: change_calendar, means: clear some time in your calendar}
  block: {topic: calendar_change, do: change_calendar, means: put something in your calendar}
  break: {topic: calendar_change, do: change_calendar, means: find you a break}
  prepare: {topic: calendar_change, do: change_calendar, means: find you time to prepare}
  lighten: {topic: calendar_change, do: lighten, means: look at making your day lighter}
  amend: {topic: calendar_change, do: change_calendar, means: change what I suggested}
  keep: {topic: approval, do: keep, means: leave your calendar as it is}
  cannot_move: {topic: approval, do: work_around, means: leave that where it is}
  undo: {topic: approval, do: undo, means: undo a change}
  about_proposal: {topic: approval, do: explain_proposal, harmless: true, they: ask about the suggested change}
  calendar_other: {topic: about_mindcare, do: other_change, they: "want to rename, lengthen or invite people to an event"}
  agenda: {topic: schedule, do: agenda, harmless: true, means: tell you what is in your calendar}
  free_time: {topic: schedule, do: free_time, harmless: true, means: tell you when you are free}
  when_is: {topic: schedule, do: when_is, harmless: true, means: look something up in your calendar}

  snooze: {topic: check_ins, do: snooze, means: leave you alone for a while}
  driving: {topic: check_ins, do: driving, means: leave you alone for a while}
  quiet_work: {topic: check_ins, do: quiet_work, means: stop checking in during your working hours}
  quiet_hours: {topic: check_ins, do: quiet_hours, means: stop checking in at certain hours}
  fewer_check_ins: {topic: check_ins, do: fewer_check_ins, means: check in less often}
  stop_check_ins: {topic: check_ins, do: stop_check_ins, means: stop checking in altogether}
  resume_check_ins: {topic: check_ins, do: resume_check_ins, means: start checking in again}
  not_stressed: {topic: check_ins, do: not_stressed, harmless: true, they: say that they are fine}

  yes: {topic: small_talk, do: stray_yes, harmless: true, they: agree}
  no: {topic: small_talk, do: stray_no, harmless: true, they: decline}
  unsure: {topic: support, do: at_a_loss, harmless: true, they: do not know}
  stop: {topic: approval, do: stray_no, they: want to stop}
  step_answer: {topic: support, do: listen, harmless: true, they: answer the exercise}
  more: {topic: advice, do: advise, harmless: true, they: want another idea}
  clarify: {topic: about_mindcare, do: say_again, harmless: true, they: did not follow}

  share: {topic: support, do: listen, harmless: true, they: tell what happened or how they feel}
  dread: {topic: support, do: dread, harmless: true, they: worry about a coming event}
  own_plan: {topic: support, do: own_plan, harmless: true, they: say what they will do themselves}
  advice: {topic: advice, do: advise, harmless: true, means: share an idea that might help}
  opinion: {topic: support, say: your_call, ask: explore, harmless: true, they: ask the assistant to decide}
  reassure: {topic: support, do: reassure, harmless: true, they: ask whether this is normal}
  breathing: {topic: exercise, do: start_exercise, means: lead some slow breathing}
  grounding: {topic: exercise, do: start_exercise, means: lead a grounding exercise}
  reframing: {topic: exercise, do: start_exercise, means: look at a hard thought with you}
  problem_solving: {topic: exercise, do: start_exercise, means: help you break it down}
  calm_me: {topic: exercise, do: start_exercise, means: lead a short calming exercise}
  what_to_say: {topic: support, say: how_to_put_it, ask: explore, harmless: true, they: ask how to put something to someone}
  apology: {topic: support, say: no_need_to_apologise, ask: explore, harmless: true, they: apologise for venting}
  just_listen: {topic: support, do: just_listen, means: just listen}
  refuse_help: {topic: support, do: drop_approach, they: reject what was suggested}
  complain: {topic: about_mindcare, do: apologise, harmless: true, they: complain about the assistant}

  errand: {topic: about_mindcare, say: cannot_run_errands, harmless: true, they: want something done in the world}
  human: {topic: about_mindcare, do: reach_a_person, means: put you in touch with a person}
  medicine: {topic: medical_question, say: no_medicine_advice, ask: explore, harmless: true, they: ask about medicines}
  diagnosis: {topic: medical_question, say: no_diagnosis, ask: explore, harmless: true, they: ask whether they have a condition}
  symptom: {topic: medical_question, do: symptom, harmless: true, they: report a bodily symptom}
  stress_history: {topic: stress_history, do: stress_history, harmless: true, means: tell you what your wearable showed}
  scores: {topic: scores, do: scores, harmless: true, means: tell you your questionnaire results}
  recall: {topic: recall, do: recall, means: look up what you told me before}
  remember: {topic: memory, do: remember, means: keep a note of that}
  call_me: {topic: memory, do: call_me, means: call you by that name}
  helps_me: {topic: memory, do: helps_me, they: say what helps them}
  forget: {topic: memory, do: forget, means: delete one of my notes about you}
  forget_all: {topic: memory, do: forget_all, means: delete all my notes about you}
  show_memory: {topic: memory, do: show_memory, means: show you my notes about you}
  who_are_you: {topic: about_mindcare, say: who_i_am, harmless: true, they: ask what the assistant is}
  abilities: {topic: about_mindcare, say: what_i_can_do, harmless: true, they: ask what it can do}
  privacy: {topic: about_mindcare, say: who_sees_this, harmless: true, they: ask who sees this}
  language: {topic: about_mindcare, say: english_only, harmless: true, they: ask for another language}
  greeting: {topic: small_talk, do: greet, harmless: true, they: say hello}
  thanks: {topic: small_talk, say: you_are_welcome, harmless: true, they: say thanks}
  goodbye: {topic: small_talk, say: take_care, harmless: true, they: say goodbye}
  off_topic: {topic: small_talk, say: beyond_me, they: ask about something else}

after:
  approval:
    yes: {topic: approval, do: ask_plainly}
    unsure: {topic: approval, do: ask_plainly}
    thanks: {topic: approval, do: ask_plainly}
    not_stressed: {topic: approval, do: ask_plainly}
    clarify: {topic: approval, do: explain_proposal}
    no: {topic: approval, do: keep}
    stop: {topic: approval, do: keep}
    refuse_help: {topic: approval, do: keep}
  check_in:
    yes: {topic: support, say: what_is_going_on, ask: cause}
    no: {topic: check_ins, do: not_stressed}
    stop: {topic: check_ins, do: snooze}
  # The check-in at their chosen time. A number in answer to it is recorded before any step is looked for.
  rating:
    yes: {topic: support, say: put_a_number_on_it, ask: cause}
    no: {topic: small_talk, say: all_right}
    unsure: {topic: support, say: no_number_needed, ask: cause}
    stop: {topic: check_ins, do: stop_these}
  # The check-in before a day or an event.
  ahead:
    yes: {topic: calendar_change, do: ease_it}
    lighten: {topic: calendar_change, do: ease_it}
    share: &about_it {topic: support, do: hear_about_it}
    dread: *about_it
    no: &leave_it {topic: check_ins, say: ahead_declined}
    keep: *leave_it
    not_stressed: *leave_it
    stop: {topic: check_ins, do: stop_these}
  check_in_time:
    no: &no_time {topic: check_ins, say: check_ins_unchanged}
    stop: *no_time
    keep: *no_time
    amend: {topic: check_ins, say: time_unread, ask: check_in_time}
  which_event: &clarifying
    yes: {topic: calendar_change, do: change_calendar}
    unsure: {topic: calendar_change, do: change_calendar}
    no: {topic: calendar_change, say: which_then}
    stop: {topic: approval, do: keep}
  when: *clarifying
  # A yes takes the step that was asked about.
  confirm:
    no: {topic: support, say: i_misread, ask: explore}
  offer:
    yes: {topic: exercise, do: take_offer}
    more: {topic: exercise, do: take_offer}
    no: {topic: exercise, do: decline_offer}
    stop: {topic: exercise, do: decline_offer}
    keep: {topic: exercise, do: decline_offer}
    unsure: {topic: exercise, do: decline_offer}
  # Anything else interrupts an exercise, and is answered as it would be at any other time.
  exercise:
    yes: &next_step {topic: exercise, do: next_step}
    step_answer: *next_step
    own_plan: *next_step
    more: *next_step
    thanks: *next_step
    unsure: {topic: exercise, do: stay_at_step}
    clarify: {topic: exercise, do: say_where_we_are}
    share: {topic: exercise, do: next_step_or_listen}
    no: &stop_exercise {topic: exercise, do: stop_exercise}
    stop: *stop_exercise
    keep: *stop_exercise
    symptom: {topic: medical_question, say: unwell_in_exercise, ask: explore}
  outcome: &outcome
    share: &how_it_went {topic: exercise, do: outcome}
    yes: *how_it_went
    no: *how_it_went
    unsure: *how_it_went
    not_stressed: *how_it_went
    thanks: *how_it_went
  follow_up: *outcome
  explore: &talking
    yes: {topic: support, do: listen}
    no: {topic: support, do: listen}
    stop: {topic: support, say: we_can_leave_it}
    keep: {topic: support, say: we_can_leave_it}
    clarify: {topic: support, say: put_it_badly, ask: explore}
  cause: *talking
  which_help:
    yes: {topic: advice, do: advise}
  news:
    clarify: {topic: approval, do: explain_proposal}

# The model is slow to notice a denial, so with one of these words MindCare asks before it acts.
denials:
  stop_check_ins: &keep_checking_in [dont stop, do not stop, never stop, dont turn, do not turn, dont switch, dont want you to stop]
  snooze: *keep_checking_in
  driving: [not driving, no longer driving, done driving, finished driving, stopped driving]

# A message goes back to the exercise that is under way, or was interrupted, if it has one of the phrases and otherwise
# only the other words, or those of that exercise's name.
resuming:
  phrases: [go back, get back, back to, continue, resume, carry on, keep going, where were we, where we were, next]
  other_words: [ok, okay, right, so, sorry, anyway, now, please, can, could, shall, lets, we, i, im, to, the, that, it, with, exercise, step]

# An answer to a check-in confirms its episode if it opens with a `yes`, surely shows one of the `feelings`, or names
# what is behind it, and has none of the words of `denying`. Once they have moved on, only `taking_back` undoes that.
episode:
  yes: [yes, yeah, yea, yep, yup, definitely, im stressed]
  feelings: [stressed, anxious, panicky]
  denying: [not stressed, wasnt, was not, false alarm, im fine, im ok, im okay, all good]
  taking_back: [wasnt, was not, false alarm]
  # The model misreads the past tense, so these overrule it. `was` or `am`, any `degrees`, and a word of `stress` confirm
  # the episode. Any other word of `stress` without `negating` before it, or an `elliptic` clause, prevents a dispute.
  stress:
    [stressed, stressing, stressful, stress, anxious, panicking, panicky, panicked, tense, nervous, worried, worrying,
    overwhelmed, on edge, wound up, worked up, freaking out, frazzled, under pressure]
  was: [i was, i really was, i definitely was, i actually was, i felt, i got, i did feel, i did get, ive been, i have been, id been, it was, that was]
  am: [i am, im, i feel, i really am, i actually am, i do feel]
  degrees:
    [a, bit, little, kind, sort, of, kinda, quite, pretty, very, really, so, super, rather, actually, definitely, indeed,
    feeling, getting, still, just, totally, extremely, slightly, in fact, honestly]
  elliptic: [i was, i was earlier, i was then, i was before, i was at the time, actually i was, i am, actually i am, yes i was]
  agreeing:
    [you were right, youre right, you are right, ur right, thats right, it was right, watch was right, spot on, good catch,
    well spotted, you got it right, you got me, you caught me, thats correct, thats true]
  negating: [not, no, never, wasnt, isnt, werent, arent, aint, dont, didnt, havent, nothing, zero, without, hardly, far from, than, nor, neither, opposite]
  # With one of these two, MindCare asks before it notes anything.
  contradicting: [false alarm, wrong, stress free]
  doubting:
    [if, whether, maybe, perhaps, might, doubt, not sure, you think, you thought, you said, you say, thinks, thought, says,
    said, like i was, yesterday, last night, last week, last month, ago, kidding, joking, yeah right]
  passed: [fine now, ok now, okay now, better now, alright now, calm now, calmer now, good now, passed, calmed down, im fine, im ok, im okay]
  # These dispute it. Like `agreeing` by itself, they count only if the message has nothing else but `other_words`.
  asleep: [asleep, sleeping, napping, dozing, having a nap, taking a nap]
  other_words: [i, was, just, fast, still, then, at, the, that, time, my, yes, yeah, yep, oh, ah, ok, sorry, actually, thanks, lol, haha, no, nope, after, all, in, bed]

# The model takes these for a yes, but in answer to a check-in ahead they say that nothing needs easing.
content: [its fine, it is fine, thats fine, be fine, its ok, its okay, be ok, be okay, its alright, all good]

# The buttons under each kind of question, and what each one means. A tap needs no model.
buttons:
  check_in:
    I'm stressed: {intent: yes}
    I'm not stressed: {intent: not_stressed}
    Help me breathe: {intent: breathing}
    Ask me later: {intent: snooze}
  ahead:
    Yes, have a look: {intent: yes}
    No thanks: {intent: no}
    Stop these check-ins: {intent: stop}
  check_in_time:
    Never mind: {intent: keep}
  approval:
    "Yes": {intent: yes}
    "No": {intent: no}
    Another time: {intent: amend}
  confirm:
    "Yes": {intent: yes}
    "No": {intent: no}
  offer:
    "Yes": {intent: yes}
    No thanks: {intent: no}
  exercise:
    Next: {intent: yes}
    Stop: {intent: stop}
  outcome:
    Better: {intent: share, direction: better}
    The same: {intent: share, direction: same}
    Worse: {intent: share, direction: worse}
  follow_up:
    It helped: {intent: share, direction: better}
    Not really: {intent: share, direction: same}
  when:
    You choose: {intent: unsure}
    Never mind: {intent: keep}
  which_event:
    Never mind: {intent: keep}
  which_help:
    Just listen: {intent: just_listen}
    Give me an idea: {intent: advice}
    Help me calm down: {intent: calm_me}
