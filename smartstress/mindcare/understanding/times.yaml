# What dateparser does not read by itself. It is only ever given words that the meaning model marked as a time.

# Patterns, rewritten in this order.
rewrites:
  '\b(?:tmrw?|tmw|tmro|tomo|tomoz|tomoro|tmoro|2moro|2morrow|2mrw|tomorrows)\b': tomorrow
  '\b(?:2day|tdy|todays)\b': today
  '\b(?:tonite|2nite|tn|tonights?)\b': today evening
  '\b(?:this|later this|rest of (?:the|my)) (?=morning|afternoon|arvo|evening|lunch)|\b(?:the )?rest of (?:the |my |to)?day\b|^(?:the |my )?day$': 'today '
  '\bend of (?=tomorrow|[a-z]+day)': 'eod '
  '\b(?:thurs?|thrs)\b': thursday
  '\b(?:weds|wensday)\b': wednesday
  '\bwk\b': week
  '\b(?:arvo|aft)\b': afternoon
  '\bday after(?! tomorrow)$': day after tomorrow
  '\byday\b': yesterday
  '\b([ap])(?:\. ?| )m\b\.?': '\1m'
  '(?<=\d)([ap])\b': '\1m'
  '\b(?:12 ?)?(?:midday|noon)\b': 12pm
  '\bmidnight\b': '23:59'
  '\bhalf (?:past )?(\d\d?)\b': '\1:30'
  '\b(?:a )?quarter (?:past|after) (\d\d?)\b': '\1:15'
  '\b(\d\d?) (?:minutes )?(?:past|after) (\d\d?)\b': '\2:\1'
  '\b(\d\d?) (?:oh|o|0) (\d)\b': '\1:0\2'
  '\b(\d\d?)[.h ]([0-5]\d)(?!\d|st|nd|rd|th)': '\1:\2'
  '\b([01]?\d|2[0-3])([0-5][05])(?:hrs|h)?(?!\d|st|nd|rd|th)': '\1:\2'
  '(?<=\d) ?(?:o ?clock|h)\b': ':00'

lengths:
  '\b(\d+|an?) (?!half|quarter|and|or|to|few|couple|hour|hr|min)[a-z]+ (?=hour|hr|min)': '\1 '
  '^(?:same|those|that) ': ''
  '\ba couple(?: of)?\b|\bcouple(?: of)?\b': '2'
  '\b(?:a )?few\b': '3'
  '\b(?:a )?fortnight\b': 2 weeks
  '\b(?:3 quarters|3/4)(?: of)?(?: an)? (?:hour|hr)\b': 45 minutes
  '\b(?:a )?quarter(?: of)?(?: an)? (?:hour|hr)\b': 15 minutes
  '\b(\d+) and (?:a )?half (?:hour|hr)s?\b': '\1.5 hours'
  '\b(?:(\d+) |an )?(?:hour|hr)s? and (?:a )?half\b': '\1 hour 30 minutes'
  '\b(?:a )?(?:half|1/2)(?: an?)? (?:hour|hr)\b': 30 minutes
  '\bhalf (?:a |the )?day\b': 4 hours
  '\b(\d+) ?h(?:rs?|ours?)? ?(\d\d)\b(?! ?m)': '\1 hours \2 minutes'
  '^\W*(?:an? )?(hour|hr|day|week|month)\b': 1 \1
  '^(\d+)$': \1 minutes

# Words around a time that add nothing to it.
filler: [over, or, so, clear, and, a, all, any, anytime, at, by, coming, during, exactly, for, from, full, good, in, instead, like, my, of, on, please, sharp, solid, some, sometime, the, this, time, til, till, to, until, whole, another, extra, more, just, quick, long, entire]
roughly: [ish, around, about, roughly, approx]

# The hours that a part of the day lies between, and the hour to aim for.
parts:
  first thing: {before: "11:00", near: "06:00"}
  start of the day: {before: "11:00", near: "06:00"}
  early morning: {before: "10:00"}
  mid morning: {after: "09:30", before: "12:00", near: "10:30"}
  late morning: {after: "10:30", before: "12:30"}
  early afternoon: {after: "12:00", before: "15:00", near: "13:00"}
  mid afternoon: {after: "14:00", before: "17:00", near: "15:00"}
  late afternoon: {after: "15:30", before: "18:00"}
  end of day: {after: "15:00", near: "23:00"}
  end of the day: {after: "15:00", near: "23:00"}
  last thing: {after: "15:00", near: "23:00"}
  eod: {after: "15:00", near: "23:00"}
  after lunch: {after: "13:00", before: "18:00"}
  before lunch: {before: "12:00"}
  after work: {after: "17:00"}
  lunchtime: {after: "12:00", before: "14:00", near: "12:30"}
  lunch: {after: "12:00", before: "14:00", near: "12:30"}
  morning: {before: "12:00"}
  afternoon: {after: "12:00", before: "18:00"}
  dinner: {after: "18:00", near: "19:00"}
  evening: {after: "17:00", near: "18:00"}
  night: {after: "18:00", near: "19:00"}
  am: {before: "12:00"}
  pm: {after: "12:00"}
  early: {before: "11:00"}
  late: {after: "15:00"}

# The weekdays, from 0 for Monday, that these words mean in a week.
days_of_a_week:
  weekend: [5, 6]
  early: [0, 1]
  start: [0, 1]
  beginning: [0, 1]
  mid: [1, 3]
  middle: [1, 3]
  end: [3, 4]
  late: [3, 4]
  week: [0, 6]

now: [now, right now, asap, straight away, right away, next free slot, soon, rn, immediately, as soon as possible]
same_time: [same time, same slot, same hour, usual time]
days_from_the_event: {same day: 0, same: 0, that day: 0, day before: -1, night before: -1, day after: 1, next day: 1, following day: 1}
another_day: [another day, different day, some other day, any other day, other days, later day, new day, change the day, another date, different date, later date, new date, change the date, a day other]
# Beside the cities of the time zone database. An hour in another zone is asked for again in their own.
zones: [utc, gmt, bst, cet, cest, est, edt, cst, cdt, pst, pdt, ist, aest, uk time, their time, her time, his time]
repeating: [every day, each day, everyday, every morning, every afternoon, every evening, every weekday, every week]
earlier_day: [earlier day, earlier date, earlier in the week]
# With one of these, a time that something is to come before is when it should end.
ending: [end at, ends at, ending at, finish at, finishes at, finishing at]
halving: [in half, by half, halve, half that, half of that, half as long, half the time]
# Time for one of these, with no hour given, is looked for at its usual part of the day.
meals: [lunch, dinner]
in_its_place: [its place, that slot, that hour, the slot, its slot, gap, that time, there, then, that hole, where it was, freed]
# A move in one of these words stays on its day if it can. "Postpone" looks to another day first.
within_the_day: [later, back, late, earlier, early, forward, up]
