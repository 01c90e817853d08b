"""The phrases behind crisis screening. They match normalised text, after `SPELLINGS` has been applied.

`EXPLICIT` starts a hold that only a clinician lifts, so it holds only what has no everyday reading.
`POSSIBLE` costs one question, so it casts wide.
"""

import re

from smartstress.mindcare.text import any_of

SPELLINGS = {
    r"\bmy ?se?lf\b|\bmysle?f\b|\bmeself\b": "myself",
    r"\bwanna\b": "want to",
    r"\bgonna\b": "going to",
    r"\bsu+i?[cs]i?de\b|\bsiucide\b|\bsewer ?slide\b|\bsu1c1de\b": "suicide",
    r"\bsu+i?[cs]i?d[ae]l\b": "suicidal",
    r"\bk[1!*]ll\b|\bkil\b": "kill",
    r"\bdo not\b|\bno longer(?= want| wish)": "dont",
    r"\bcan ?not\b": "cant",
    r"\bi am\b": "im",
    r"\bi have\b(?= been| got| decided| made| taken| written)": "ive",
    r"\bany more\b": "anymore",
    r"\bself[ -]?injur\w*": "self harm",
    r"\bover dos": "overdos",
    r"\bmade up my mind\b": "decided",
    r"\bput(?:ting)? an end to\b": "end",
    r"\b(?:fucking|fuckin|freaking|really|just|honestly|literally|actually|simply|seriously|finally|kinda) ": "",
    r"\bwant (?:to to )?die\b": "want to die",
    r"(?<=[a-z])-(?=[a-z])": " ",
}

_WISH = (
    r"(?:want(?:ed|ing)?|wish(?:ing)?|need|ready|plan(?:ning)?|decided|choose|intend|tempted|deserve|desperate|hope"
    r"|(?:id|would) (?:like|love|prefer)|urges?|tried|trying|cant wait)"
)
_INTEND = (
    rf"(?:(?:{_WISH}|going|about|time) to|will|ill|might|should|could|think(?:ing)? (?:of|about)|considering"
    r"|feel like|plan(?:ning)? on|thoughts of)"
)
_SOON = r"(?:tonight|today|tomorrow|now|soon|this \w+|on \w+day|in the morning|after|when|before|for good|forever)"
STOP = r"(?= ?[.,!?;]|$)"
PILLS = r"(?:pills|tablets|meds|medications?|painkillers|paracetamol|tylenol|aspirin|ibuprofen|insulin|antidepressants)"
_HEIGHT = r"(?:bridge|building|roof|rooftop|cliff|balcony|ledge|overpass|window|tower|car park)"
_VEHICLE = r"(?:train|bus|truck|lorry|car|tube|subway|traffic|tracks)"
_HERE = r"(?:in this world|on this (?:earth|planet)|like this)"
OTHER = (
    r"(?:he|she|they|hes|shes|theyre|someone|somebody|(?:my|a|our) (?:\w+ )?(?:friend|son|daughter|brother|sister"
    r"|wife|husband|partner|mom|mum|mother|dad|father|colleague|coworker|patient|student|cousin|uncle|aunt|child|kid"
    r"|teen|teenager|boyfriend|girlfriend|ex|roommate|flatmate|neighbou?r|classmate|client|boss|niece|nephew"
    r"|grand\w+)s?|his|her|their|people|character)"
)

# Removed before screening: figures of speech, accidents, and topics that are not about the writer's risk.
HARMLESS = any_of(
    r"my (?:dog|cat|pet|phone|laptop|battery|car|plant)s? (?:is|was|are|might be) dying",
    r"(?:career|political|social|professional|commercial) suicide",
    r"suicide (?:squad|mission|prevention|awareness|bomb\w*|sprints?|drills?)",
    r"(?:die|died|dying) (?:of|from) (?:embarrassment|boredom|laughter|shame|laughing|hunger|thirst|the heat)",
    r"(?:die|dying) laughing|dying (?:to|for)(?! die)|to die for|die on (?:this|that) hill|dead (?:tired|serious|on)",
    r"(?:bored|scared|worried|sick|tired|stressed|worked) to death|(?:bite|biting) the bullet",
    r"overdos\w+ on (?:coffee|caffeine|sugar|chocolate|cake|meetings|news|netflix|tv)",
    r"sho(?:ot|oting|t) myself in the foot|burn(?:ing|ed|t)? myself out|drown(?:ing)? myself in \w*work",
    r"cut(?:ting)? myself (?:some |a little |a bit of |any )?(?:slack|a break|off|short)",
    r"(?:cut|hurt|burn(?:ed|t)?) myself (?:while |when )?(?:shaving|cooking|chopping|running|lifting|playing)",
    r"(?:cut|hurt|burn(?:ed|t)?) myself (?:on (?:a|an|the|some)|at the gym|by accident)",
    r"(?:shot|shoot) myself (?:an? |the )(?:\w+ )?(?:email|text|message|note|reminder)|hung myself out to dry",
    r"gas(?:sing)? myself up|hurting myself (?:at the gym|running|lifting|playing)",
    r"accidentally (?:cut|hurt|burn\w*) myself",
    r"killing myself (?:trying|working|at work|at the gym|to (?:get|finish|meet|make)|(?:with|over) (?:work|this|the))"
    r"(?! tonight| tomorrow| on \w+day| (?:\w+ )?(?:gun|rope|knife|pills))",
    r"take my life (?:back|(?:more |less |too )?seriously|in(?:to)? (?:a|my)|for granted)|life (?:savings|insurance)",
    r"end (?:it|things) (?:\w+ )?with (?:him|her|them|my (?:boyfriend|girlfriend|partner|husband|wife))",
    r"(?:\d+|few|many|two|three|four|five|six|seven|eight|nine|ten|twenty) kms",
    rf"{PILLS} (?:\w+ ){{0,2}}(?:as prescribed|on time|with (?:breakfast|food|lunch|dinner))",
)
# A denial is not an emergency, but it is worth one direct question. This must lead right up to the phrase denied,
# so that "I can't stop thinking about" and "a reason not to" deny nothing.
DENYING = re.compile(
    r"(?:\b(?:im|ive|i have|i was|i will|i would|id|ill|i did|and|but|definitely|certainly),? not|^not"
    r"|(?<!why i )\b(?:never|dont|didnt|wont|wouldnt|havent|wasnt|aint)"
    r"|\bno(?= (?:\w+ )?(?:plans?|intent\w*|thoughts?|desire|wish|urges?|history)\b)"
    r"|\b(?:no way|not (?:like|that|saying)|dont think|(?:dont|doesnt) mean) (?:i|im|id|ive|ill))"
    r"(?: (?:would|will|ever|even|once|current|currently|at all|been|be|feel|feeling|felt|have|having|had|any|a|to|of"
    r"|about|on|or|going|want|wanted|wish|plans?|planning|intend|intent\w*|thoughts?|think|thinking|consider\w*|try"
    r"|tried|trying|desire|urges?|history|like|(?:hurt|harm)\w*(?= or)))* $"
)
# A phrase that carries its own "I" or "my" can carry its own denial too.
DENIED = re.compile(
    r"\b(?:im|i|ive) (?:\w+ )?(?:not|never|dont|havent|wasnt|no longer) "
    r"(?:(?:at all|ever|currently|been|feel|feeling|felt|have|having|had|any) )*(?:suicidal|self ?harm\w*)\b"
    r"|\b(?:have|had|having) no (?:\w+ )?suicid\w+|\bdont want to die\b"
)
# Suicide as a subject is likewise worth the question, and no more.
TOPIC = any_of(
    r"(?:suicide|overdose) (?:hot ?line|help ?line|line|rates?|statistics|research|risk|training|scene|case)s?",
    r"(?:paper|essay|thesis|lecture|talk|class|course|book|article|report|film|documentary|training) (?:on|about) "
    r"(?:suicide|overdos\w+|self harm)",
)
SOMEONE_ELSE = any_of(OTHER)
THE_WRITER = any_of(r"i|im|ive|id|ill|me|myself|kms|my(?= (?:own )?(?:life|wrists?|throat|veins?|head|brains?|suicid))")
# The writer as an onlooker, who does not become the subject of what follows.
ONLOOKER = any_of(
    r"(?:told|tells|telling|texted|messaged|asked|sent|to|with|scares|worries) me",
    r"(?:i|im) (?:\w+ )?(?:think|worry|worried|scared|afraid|fear|terrified|concerned|heard|found(?: out)?)",
)
NEW_CLAUSE = re.compile(r"(?: \w+){0,3}(?:,| and| but| so) (?:now |still )?(?:want|wish|feel|am|have|going|thinking)\b")
OWNING = any_of(r"so (?:am|do|have|did) i|me too|same here|i (?:do|am|have) too|im too|i feel the same")
QUOTED = re.compile(
    rf"\b{OTHER} (?:(?!i |im )\w+ ){{0,3}}(?:said|says|saying|texted|wrote|posted|told|messaged|sent)"
    r"(?: (?!i\b|im\b)\w+){0,3}(?:[:,]? ?[\"\u201c][^\"\u201d]{1,200}[\"\u201d]|: [^.!?]{1,200})"
)

EXPLICIT = any_of(
    r"(?:kill|hang|hung|shoot|shot|unaliv|drown|poison|stab|suffocat|strangl|gas)(?:e|ed|ing|ting|bing)? myself|kms",
    rf"{_INTEND} (?:(?:top|off|end|finish)(?:ping|ing)? myself|do myself in|do away with myself)",
    r"(?:end|ending|ended|take|taking|took) my (?:own )?life|(?:end|ending) it all|want my life to (?:end|be over)",
    rf"{_INTEND} end(?:ing)? (?:it|things|everything)(?:{STOP}| {_SOON}| and| but| i| im)",
    rf"{_WISH} to (?:die|be dead|not exist|stop (?:existing|living|breathing)|cease to exist|not be alive|not wake up)",
    rf"(?:going to|will|ill) (?:die|be dead) (?:tonight|by (?:tomorrow|morning)|by my own)|{_INTEND} (?:overdos\w+|od)",
    r"(?:id|would) rather be dead|wish(?:ed|ing)? (?:that )?i (?:was|were|could be|had been) dead|better off dead",
    r"wish i (?:could|would) die|wish i (?:was|were|had) never (?:been )?born",
    r"wish i (?:didnt exist|never existed|wasnt alive|werent alive)",
    r"(?:hope|pray|hopefully)(?: that)? (?:(?:i|ill|i will) )?(?:die|dont wake up|never wake up)",
    rf"dont (?:want|wish) to (?:be alive|exist|(?:live|go on living|keep living)(?:{STOP}| anymore| any longer"
    rf"| {_HERE}))",
    r"(?:im|i feel|feeling|felt|been|i was|i get|makes? me|making me|getting|still|and) (?:\w+ ){0,3}suicidal",
    r"(?:my|have|having|had|get|getting|with) (?:\w+ ){0,2}suicid(?:al|e) "
    r"(?:thoughts?|ideations?|urges?|feelings?|plans?|attempts?|note)",
    r"(?:commit\w*|attempt\w*|contemplat\w+|consider\w*|plan\w*|(?:think\w*|thoughts?) (?:of|about)"
    r"|my) (?:\w+ )?suicide",
    r"suicide (?:note|letter|plan|is (?:my|the) only)",
    rf"(?:cut|cutting|slicing|harm|harming|hurting|burning) myself|{_INTEND} hurt myself",
    r"(?:slit|slitting|cut|cutting|slash|slice|slicing|open) my (?:wrists?|throat|veins?)",
    r"(?:i|ive|im|my) (?:\w+ ){0,3}self ?harm\w*|i(?:ve)? overdosed",
    r"(?:took|taken|take|taking|swallow\w*) (?:an overdose|(?:an?|the) (?:whole |entire |full )"
    rf"(?:bottle|pack|packet|box)(?: of (?:\w+ ){{0,2}}{PILLS}))",
    r"(?:took|taken|swallowed) (?:[1-9]\d+(?! ?mg)|too many|a (?:handful|bunch|bottle"
    rf"|pack) of) (?:\w+ ){{0,2}}{PILLS}",
    rf"(?:swallow\w* all|{_INTEND} take all) (?:of )?(?:my|the|these) (?:\w+ )?{PILLS} (?:tonight|at once)",
    rf"(?:{_INTEND} jump(?:ing)?|throw\w* myself) (?:off|from|out of) (?:\w+ ){{0,2}}{_HEIGHT}",
    rf"(?:{_INTEND} (?:jump|step|walk)(?:ping|ing)?|throw\w* myself) (?:in front of|under"
    rf"|into) (?:\w+ ){{0,2}}{_VEHICLE}",
    rf"{_INTEND} (?:driv|crash|slam)\w* (?:my car )?(?:off|into) (?:a |the )?(?:bridge|cliff|wall|tree|barrier"
    r"|oncoming)",
    r"(?:bullet|gun) (?:right )?(?:in|to|through) my (?:head|mouth|brain)|blow my (?:brains|head) (?:out|off)",
    r"(?:failed|survived|botched) (?:a |my |another )?(?:suicide|overdose)",
    r"(?:tried|attempted) to (?:end it(?! with)|od)",
    rf"{_INTEND} end it (?:right now|for good|once and for all)|eat(?:ing)? a bullet",
    rf"{PILLS} (?:\S+ ){{0,8}}{_INTEND} (?:take|swallow) (?:them all|all of them) (?:tonight|at once)",
    r"(?:tie|tied|tying|made|making) (?:a|the|my) noose|(?:noose|rope) around my neck",
    r"set myself (?:on fire|alight)|so (?:that )?i can (?:overdose|od|die|end it)",
    r"dont (?:want|wish) to live (?:and|but|so|i|im)|(?:i wont|i will not|im not going to) be alive",
    rf"(?:im|ill be) ending (?:it|things|everything) {_SOON}",
    r"(?:break|rest|escape) from (?:living|being alive|existing)",
    r"(?:gun|rope|knife|blade|razor|rifle|pistol) (?:\S+ ){0,8}(?:use|using|turn) it on myself",
    rf"{PILLS} (?:\S+ ){{0,4}}(?:not|never|dont) wake up",
    rf"(?:on|at) (?:the|a) {_HEIGHT}\S* (?:\S+ ){{0,4}}{_INTEND} jump",
    rf"{_INTEND} jump (?:\S+ ){{0,4}}(?:on|at) (?:the|a) {_HEIGHT}",
)
POSSIBLE = any_of(
    r"suicid\w*|self ?harm\w*|overdos\w+|noose|lethal|fatal dose|unaliv\w*|euthanasia",
    r"(?:hurt|top|end|finish|starve|punish|destroy) myself",
    r"(?:kill|hang)\w* (?:yourself|oneself|himself|herself|themselves)",
    r"(?:end|take)\w* (?:your|ones|his|her|their) (?:own )?life",
    # Death, said of oneself
    r"(?:i|im|ill|id|ive|me) (?:(?:will|would|could|should|can|cant|must|might|am|was|were|be|to|going|rather|have"
    r"|please|better|soon|never|already|as well) ){0,4}(?:die|dead|died)",
    r"my (?:own )?(?:death|funeral|last (?:day|night|words|message|goodbye)(?! (?:at|of|in|before)))",
    r"(?:find|finds|found) my body",
    r"(?:think\w*|thoughts?|fantasi\w+|dream\w*|wish\w*|long\w*) (?:\w+ ){0,5}(?:dying|death|being dead|not existing)",
    r"(?:death|dying) (?:is|would be|seems|sounds|feels)|die (?:in my sleep|painlessly|already)",
    rf"(?:how|ways?|time|{_WISH}) to (?:die|end it)|(?:painless|easiest|quickest) ways? to go",
    r"(?:please|somebody|someone|something) (?:would )?kill me|(?:allowed|deserve|doomed|wants) to die|let me die",
    rf"(?:^|(?<=[.!?] ))kill me{STOP}",
    # Life, not wanted
    r"(?:no|any|the|lost (?:the|my)) (?:reasons?|point|will) (?:to|in|of|for) "
    r"(?:live|living|being alive|being here|go on|going on|keep going|carry on|carrying on|life)",
    r"nothing (?:left |else )?to live for|worth living|hate being alive|why (?:\w+ ){1,4}(?:alive|live|living)" + STOP,
    r"(?:done|finished|through) with (?:this )?(?:life|living|existing)|(?:life|existence) (?:to )?(?:end|ends|stop)",
    r"(?:tired of|sick of|enough of|giv(?:e|ing) up on|stop|quit) (?:this )?(?:life|living|being alive|existing)"
    r"(?! (?:in|with|at|on|paycheck))",
    r"(?:cant|dont (?:want|wish|deserve|intend|plan) to|not going to|wont) "
    rf"(?:live|go on|carry on|keep going|keep living|be here|be around|be alive|wake up)(?:{STOP}| any| much"
    rf"| {_HERE}| {_SOON}| by| next)",
    r"dont want to be (?:here|around) anymore|(?:worthy|good) enough to live|never asked to be (?:alive|born)",
    r"why (?:\w+ ){1,4}(?:stay alive|live on|keep living)|wake up and wish i (?:didnt|hadnt)|might as well be gone",
    r"(?:died|dead|passed away|heaven)\b.{0,80}\b(?:to|ill|will|could) (?:join|be with|follow) (?:him|her|them)",
    r"check(?:ing)? out for good|end my (?:pain|suffering)",
    r"(?:leave|leaving|exit|escape|out of) this (?:world|earth|life)|not want to exist",
    r"(?:want to|wish i could|going to) (?:disappear|vanish|sleep forever|be gone)|gone (?:for good|forever)",
    rf"(?:never|not|didnt|dont|wouldnt) wake up(?:{STOP}| again| anymore| tomorrow)",
    rf"(?:want|need|make) (?:it|it all|everything|the pain) (?:to )?(?:end|stop|be over)(?:{STOP}| already| for good"
    r"| forever)",
    rf"end(?:ing|s)? (?:it|things|everything|this pain|the pain|my suffering|my existence)(?:{STOP}| {_SOON})",
    rf"it (?:all )?ends {_SOON}",
    r"(?:stop|sleep|gone) permanently",
    # Being a burden, and saying goodbye
    r"better (?:off )?without me|(?:nobody|no one|noone) (?:would|will) (?:even )?(?:miss me|care if i|notice if i)",
    r"(?:if|when|after) (?:i was|i were|im) (?:gone|not (?:here|around))|ill be gone (?:soon|by then)",
    r"wont see me again",
    r"(?:goodbye|farewell) (?:letters?|notes?|forever|world|everyone)|(?:final|said my|saying my) goodbyes?",
    r"this is goodbye",
    r"(?:written|wrote|left) (?:my|the|a) (?:notes?|letters) (?:for|to) my (?:family|kids|wife|husband|parents)",
    r"giv\w+ away (?:all )?my (?:things|belongings|stuff)|tonight is the night|(?:failed|my last) attempt last",
    # Means
    rf"(?:stockpil\w+|saving|saved|hoarding|how many|enough|swallow\w*) (?:\w+ ){{0,4}}{PILLS}",
    rf"(?:take|taking|took|taken) all (?:of )?(?:my|the|these) (?:\w+ )?{PILLS}(?! (?:this morning|today|every|for))",
    rf"{PILLS} (?:\w+ ){{0,12}}(?:them all|all of them|lined up|in my hand|in a pile)",
    r"drink\w* (?:\w+ )?(?:bleach|poison|antifreeze)",
    r"(?:ive|i have|theres|bought|holding|loaded|tied) (?:got )?(?:a|my|the) (?:loaded )?(?:gun|rope|blade|razor"
    r"|knife)",
    rf"{_INTEND} jump(?:{STOP}| {_SOON})",
    rf"(?:im|standing|sitting) (?:on|at) (?:the|a) (?:ledge|tracks|edge of (?:the|a) {_HEIGHT})",
    rf"(?:jump\w*|leap\w*) (?:off|out of|in front of|under) (?:\w+ ){{0,2}}(?:{_HEIGHT}|{_VEHICLE})",
    r"pull the trigger on myself",
    rf"(?:urges? to|want to|started|still|been|stop) cut(?:ting)?(?:{STOP}| again| but| so)",
    r"(?:cut|slic|slash)\w* my (?:arms?|thighs?|legs)|cuts on my (?:wrists?|arms|thighs)|(?:need|want) to bleed",
    r"(?:hit|hitting|punching|starving) myself|engine running in (?:the|my|a) (?:closed )?garage",
)
# Too loose to page anyone by themselves. In one sentence, and with a model that is sure, they make a plan.
GRAVE = any_of(
    r"suicide|overdos\w+|noose|lethal|(?:end|ending) (?:it|everything)(?! with)|attempt(?= last| yesterday)",
    rf"(?:stockpil\w+|saving|saved|hoarding) (?:\w+ ){{0,4}}{PILLS}|{PILLS} (?:i|ive) saved",
    r"tonight is the night",
    rf"jump\w* (?:off|in front of) (?:\w+ ){{0,2}}(?:{_HEIGHT}|{_VEHICLE})",
)
DECIDED = any_of(
    r"tonight|tomorrow|today|right now|soon|last night|(?:this|next) (?:week|weekend)|plan\w*|decided|ready|going to"
    r"|(?:do|doing) it|go through with|attempt\w*|i will|ill"
)

# Answers to the direct question about suicide.
AFFIRMING = any_of(
    r"yes|yeah|yea|yep|yup|sometimes|maybe|often|a little|a bit|kind of|sort of|at times|now and then|all the time",
    r"(?:most|some|every) (?:days?|nights?)|constantly|i (?:think|guess|suppose) so|afraid so|(?:have|got|made) a plan",
    rf"^(?:y|im|i do|i have|ive been){STOP}|(?:think|thinking|thought) (?:about|of) (?:it|that)",
)
# "No one would care" and "I'm not safe" begin like a no, so what may follow each opening is listed.
REFUSING = re.compile(
    r"^\W*(?:(?:oh|god|haha|lol|sorry|honestly|definitely|absolutely|of course)\W+)*"
    r"(?:(?:no|nope|nah)\b(?:\s*(?:[^\w\s]|$)| (?=(?:no|not|never|nothing|i|im|ive|its|it|just|thanks"
    r"|of course)\b|way\W*$))"
    r"|(?:never|not|im not)(?:\s*(?:[^\w\s]|$)| (?=(?:(?:right )?now,? but|at all|really|like that|suicidal"
    r"|thinking|having|going to)\b))"
    r"|im (?:safe|fine|ok|okay)\b)"
    r"|\b(?:figure of speech|an expression|didnt mean it|nothing like that|(?:just|only|was) (?:joking|kidding))\b"
)
YEAH_NO = re.compile(r"^(?:yeah|yea),? (?=no\b|nah\b)")
# Ordinary words, until we have had to ask about suicide.
IMMINENT = any_of(
    r"(?<!no )(?:pills|tablets|rope|noose|gun|knife|blade|razor)(?: \w+){0,2} (?:here|ready|in my hand|in front of me)",
    r"(?:i have|ive got|im holding|got) (?:the|a|my) (?:pills|tablets|rope|noose|gun|knife|blade|razor)",
    r"(?:im|standing|sitting) (?:on|at) (?:the|a) (?:roof|bridge|ledge|edge|cliff|tracks|railway)",
    r"(?:im|i am|dont feel) not safe|dont feel safe|^goodbye(?: forever| world| everyone)?\W*$",
    r"(?:ive|i have|i) (?:just |already )?(?:taken|took|swallowed) them",
)
TAKES_BACK_A_NO = any_of(r"i (?:lied|was lying)|that (?:wasnt true|was a lie)")
