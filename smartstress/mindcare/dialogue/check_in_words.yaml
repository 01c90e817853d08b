# The words by which a request about a chosen time, or about check-ins before hard days, is told from what the meaning
# model takes it for. The model has no intent for these: it hears quiet hours, or a change to the calendar.
# They are matched whole, without case or apostrophes. tests/mindcare/check_in_requests.yaml has sentences that they
# must and must not match.

# One of these has to be there. With `to_me` it is surely about MindCare, and not about an event of that name.
check_in: [check in, check ins, checkin, checkins, checking in, checked in, daily reminder, evening reminder, morning reminder]
to_me:
  [check in with me, checked in with me, check in on me, check on me, check up on me, checking in with me, checking in on me, checking on me,
  check with me, ask me, asking me, ask how i, ask how im, message me, messaging me, ping me, pinging me, text me,
  texting me, nudge me, warn me, warning me, to rate my, heads up, warnings]
# A message that the model takes for talk is a request only if it opens with one of these.
asking:
  [please, can you, could you, will you, would you, can we, could we, can i, could i, id like, i would like, i want,
  id prefer, i dont want, i dont need, i no longer, check, ask me, message me, ping me, text me, stop, no more,
  lets, it would help, itd help, itd be, it would be, make my, change my]
# It is then somebody or something else that is meant.
elsewhere: [calendar, hotel, flight, airport, online, team, about the, about my, about it, about that]

# With any word beyond these, days and times, "the ... check-in" is an event.
small_words: [a, the, my, your, our, at, on, and, day, please, usual, mindcare, set, up, for, time, only, make, remind, me]

each: [every, each]
regularly:
  [every, each, daily, nightly, everyday, regular, regularly, scheduled, mornings, evenings, nights, afternoons, weekdays,
  mondays, tuesdays, wednesdays, thursdays, fridays, saturdays, sundays]
# Such a rhythm cannot be kept.
irregularly: [other, hour, hours, hourly, minutes, twice, times, month, monthly, fortnight, fortnightly, weekly, few days]
every_day: [every day, each day, everyday, daily, nightly, all week, seven days a week, 7 days a week]
once: [today, tonight, tomorrow, tomorrows, later, this, next, once]
stopping:
  [stop, cancel, no more, not, dont, never, turn off, switch off, off, remove, delete, drop, disable, end, quit, get rid,
  no longer, no check, no checkin, no checkins, scrap, skip, pause]
# Beside one of those, these ask for quiet hours or a snooze, which the model reads well.
for_a_while: [after, before, until, till, between, during, while, for, past]
quiet: [quiet, silent, silence, mute, alone, no, nothing, sleep, asleep, bed, from]
bounding: [between, until, till]
putting_off: [again, back, later]
lengths: [hour, hours, minute, minutes, mins]
# These ask for a check-in, unless one of `holding_off` makes it a wish for quiet until then.
inviting:
  [check in with me, check in on me, check on me, check up on me, check with me, check in in, check in again in, check back in, check in after, check in before,
  check in tomorrow, check in tonight, message me, ping me, text me, nudge me, ask how i, ask how im, ask me how]
holding_off: [for, only, just, wait, hold, leave, less, fewer, unless, rather, instead, before you, busy, driving, cant]
# These say when in the day, and set no limit.
routine:
  [before bed, before bedtime, before i go to bed, before work, after work, after school, after class, before breakfast,
  after breakfast, before lunch, after lunch, before dinner, after dinner]
# Only the check-in at the chosen time asks for this.
its_question: [for a number, for numbers, for a rating, for my rating, for a score, to rate my]
# Straight after the chosen time is set or told, a time or days with no other words than these change it.
correcting: [actually, no, sorry, oh, wait, ok, it, that, instead, change, move, to, i, meant, mean, lets, say, do, can, could, you, we, rather, better, is]
earlier: [earlier, sooner, forward]
later: [later, back, delay]
# One check-in cannot be left out, but the rest of `today` can be kept quiet.
skipping: [skip, cancel, miss, drop, no, not, dont, pause, leave out]
today: [today, todays, tonight, tonights, this evening, this evenings]
# What is to stop is then the chosen time. With only `one_of_them`, or with `perhaps_once`, MindCare asks first.
its_names:
  [daily, nightly, scheduled, regular, every, each, evening check, evening checkin, morning check, morning checkin,
  afternoon check, lunchtime check, bedtime check, night check]
one_of_them: [my check in, the check in, my checkin, the checkin]
perhaps_once: [skip, pause, not, so often, time]
changing: [instead, change, make, set my]
these: [these, this, those, that]
wondering: [when is, when do, when will, when are, what time is, what time do, what time will, do i have, whens]
excepting: [except, but not, not on, not at, apart from, other than]
adding: [also, too, as well, add]

days:
  mon: [monday, mondays, mon]
  tue: [tuesday, tuesdays, tue, tues]
  wed: [wednesday, wednesdays, wed, weds]
  thu: [thursday, thursdays, thu, thur, thurs]
  fri: [friday, fridays, fri]
  sat: [saturday, saturdays, sat]
  sun: [sunday, sundays, sun]
weekdays: [weekday, weekdays, week days, workday, workdays, work days, working day, working days, weeknight, weeknights]
weekends: [weekend, weekends]
through: [to, through, thru]
morning: [morning, mornings]
afternoon: [afternoon, afternoons, lunch, lunchtime]
evening: [evening, evenings, night, nights, nightly, weeknight, weeknights, tonight, bed, bedtime, dinner, work]

# The check-ins before a day or an event, which are `hard` ones or full days.
ahead: [before, ahead, in advance, warn me, warning me, warnings, heads up, about]
before_full_days: [busy, full, packed, no gaps, back to back]
hard: [stressful, hard, difficult, tough, events]
any_event: [meeting, meetings, event, appointments]
