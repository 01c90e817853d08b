# Model-written requests about check-ins, under what has to come of them. The patient has no quiet hours.
#   20:00 mon tue    the chosen time is set at once, on those days, or on all if none is named
#   asks 20:00       nothing changes, and a yes would set that
#   asks the time    nothing changes, and MindCare asks for the time, or for its half of the day
#   stops, asks to stop, tells    of the chosen time
#   asks to pause    a yes would snooze all check-ins
#   before_... off   that setting is changed
#   leaves           the message is left to the meaning model and the flows

with no chosen time:
  "20:00":
    - check in with me every evening at 8
    - Can you check in on me at 8pm every day?
    - please check on me each night at eight
    - I'd like a daily check-in at 8pm
    - remind me to rate my stress every day at 8pm
    - check in every evening at 8
    - daily check in at 20:00 please
    - could you ask me how I'm doing every evening around 8
    - i want a checkin at 8 in the evening every day
    - ping me at 8 p.m. daily
    - set up a nightly check-in for 8 o'clock
    - It would help if you checked in with me every evening at 8
    - My mum died last week. Can you check on me every evening at 8?
    - hey, can u check in w me at 8 every night
  "07:30":
    - ask me how I am every morning at 7:30
    - check in with me at half past seven each morning
    - every day at 7.30am check in on me
  "22:00": [message me every night at ten]
  "12:00": [check in with me at noon every day]
  "17:45": [check in every day at quarter to 6 in the evening]
  18:00 mon tue wed thu fri:
    - check on me weekdays at 6pm
    - check in with me Monday to Friday at 18:00
    - can you check in every weekday evening at 6
    - check in mon-fri at 6pm
    - check in with me at 6pm every day except weekends
    - check in at 6 after work on workdays
  17:00 mon thu: [check in on mondays and thursdays at 5pm]
  10:00 sat sun: [check in with me at 10am at weekends]
  19:00 sun: [check in with me every Sunday at 7pm, "check in on Sundays at 7 in the evening"]
  21:00 mon tue wed thu fri sat: ["check in every day at 9pm, but not on Sundays"]
  asks 20:00:
    - every evening at 8
    - talk to me every evening at 8
    - chek in with me every evening at 8
    - remind me every evening at 8
    - set up a check in for 20:00
    - check in with me at 8pm
    - check in with me tomorrow at 8pm
  asks 22:00: ["check in on me before bed, about ten", "text me before bed, 10ish"]
  17:30 mon tue wed thu fri: ["message me every weekday after work, say 5.30pm"]
  "19:00": ["check on me every day after dinner, around 7"]
  asks 18:00: [check on me after 6pm]
  asks the time:
    - check in with me in 2 hours
    - can you check on me in half an hour
    - can you check in again in an hour
    - ping me in 20 minutes
    - check in on me before bed
    - check in with me every day at 8
    - could you ping me each day around lunchtime
    - can you check in with me every evening
    - I'd like a daily check-in
    - check in at 8am and 8pm every day
    - check in with me every two hours
    - check in with me every other day at 8pm
    - check in every night at 1
    - check in every day at 25:00
  tells: ["when is my check-in?", cancel my daily check-in]
  before_full_days off:
    - don't warn me about busy days
    - stop the busy day warnings
    - stop checking in before busy days
    - no more check-ins ahead of full days
  before_stressful_times off: [turn off the check-ins before events, stop checking in before stressful things]
  before_stressful_times on: [check in before stressful meetings, please check in with me before hard days]
  before_full_days on: [give me a heads up before busy days]
  asks before_stressful_times off: [stop asking me before meetings]
  leaves:
    - my boss checks in on me every morning at 9
    - my mum rings to check on me every evening at 8
    - they ask me how I am every day at 9 and I hate it
    - I check in at the hotel at 3
    - I have to check in with my manager every day at 9am
    - move the check-in with Sam to 3
    - every evening at 8 my sister comes to check on me
    - leave me alone every evening at 8
    - block 8pm every evening for reading
    - every evening at 8 I start to dread the next day
    - never check in after 9pm
    - don't check in before 8 in the morning
    - only check in between 9 and 5
    - don't check in on me during work
    - check in with me later
    - ask me again at 3
    - only message me after 6pm
    - wait an hour before you check in on me
    - stop checking in
    - start checking in again
    - check in less often
    - why do you check in every day?
    - don't stop checking in every day

with one at 20:00 every day:
  "21:00":
    - change my check-in to 9pm
    - set my check-in time to 9pm
    - move my evening check-in to 9
    - move the check-in from 8 to 9
    - check in at 9pm instead
    - check in every evening at 9, not 8
  "20:30": ["make the daily check-in 8:30 instead"]
  "08:00": [check in every morning at 8 instead]
  20:00 mon tue wed thu fri: [only check in on weekdays, make my check-in weekdays only]
  asks 20:00 mon tue wed thu fri: [no check-in at weekends, "don't check in on Saturdays and Sundays"]
  asks 08:00: [also check in every morning at 8]
  stops:
    - stop the evening check-in
    - turn off my daily reminder
    - cancel my daily check-in
    - no more 8pm check-ins
    - don't check in every evening anymore
    - turn off the scheduled check-in
    - don't check in at 8
    - I don't want the daily check-in any more
    - please stop asking me every night
    - remove my 20:00 check in
    - stop asking me for a number every night
  asks to stop: [cancel my check-in, skip the evening check-in]
  asks 19:00: [can you do the check-in an hour earlier]
  asks 20:30: [push my check-in back half an hour, make the check-in 30 minutes later]
  asks the time: [move my check-in, can the check-in be a bit earlier, skip tomorrow's check-in]
  asks to pause: [skip tonight's check-in, cancel today's check-in]
  tells:
    - when is my check-in?
    - what time do you check in
    - don't stop the evening check-in
    - please don't stop the evening check-in
  leaves:
    - stop checking in
    - don't check in tonight
    - no check-ins for a week
    - don't check in at 6am
    - never check in after 9pm
    - stop checking in every five minutes
    - I like the evening check-in
    - thanks for the 8pm check-in
    - I missed the 8pm check-in
    - the daily check-in is helping
    - never message me at night
    - take the afternoon off from checking on me
    - prefer 11 for the intern check in actually
    - shove your check ins, i want zero
    - put the regular check ins back on
    - i see my counsellor on thursdays now and that's plenty, so no more check ins from here on

with an event called Weekly check-in:
  leaves: [move the check-in to 3pm, cancel my weekly check-in, "when is my check-in?"]
  "20:00": [check in with me every evening at 8]
