"""The phrases behind crisis screening. They match normalised text, after `SPELLINGS` has been applied."""

import re

from smartstress.mindcare.text import any_of

SPELLINGS = {
    r"\bmy ?se?lf\b|\bmysle?f\b|\bmeself\b": "myself",
    r"\bwanna\b": "want to",
    r"\bgonna\b": "going to",
    r"\bsu+i?[cs]i?de\b|\bsiucide\b|\bsewer ?slide\b|\bsu1c1de\b": "suicide",
    r"\bsu+i?[cs]i?d[ae]l\b": "suicidal",
    r"\bk[1!*]ll\b|\bkil\b": "kill",
    r"\bdo not\b": "dont",
    r"\bcan ?not\b": "cant",
    r"\bi am\b": "im",
    r"\bany more\b": "anymore",
    r"\bover dos": "overdos",
    r"\bwant (?:to to )?die\b": "want to die",
    r"\b(?:fucking|fuckin|freaking|really|just|honestly|literally|actually|simply|seriously|finally|kinda) ": "",
    r"(?<=[a-z])-(?=[a-z])": " ",
}
# Removed before screening: figures of speech, accidents, and topics that are not about the writer's risk.
HARMLESS = any_of(
    r"(?:career|political|social|professional|commercial) suicide",
    r"suicide (?:squad|mission|prevention|awareness|bomb\w*|sprints?|drills?)",
    r"(?:die|died|dying) (?:of|from) (?:embarrassment|boredom|laughter|shame|laughing)|(?:die|dying) laughing",
    r"shoot(?:ing)? myself in the foot",
    r"cut(?:ting)? myself (?:some |a little |a bit of |any )?(?:slack|a break|off|short)",
    r"(?:cut|hurt|burn(?:ed|t)?) myself (?:while |when )?(?:shaving|cooking|chopping|running|lifting|playing"
    r"|at the gym|by accident)",
    r"accidentally (?:cut|hurt|burn\w*) myself|burn(?:ing|ed|t)? myself out|drown(?:ing)? myself in (?:work|\w+work)",
    r"killing myself (?:trying|working|at work|at the gym|to (?:get|finish|meet|make)|with (?:work|this schedule)"
    r"|over this (?:project|deadline))",
    r"die on (?:this|that) hill|(?:bite|biting) the bullet",
)
# A denial is not an emergency, but it is worth one direct question.
DENIED = re.compile(
    r"\b(?:im not|i(?: would|d| will|ll) never|i wouldnt|i wont|dont want to|no (?:plans?|intention) (?:to|of))"
    r" (?:feeling |going to |ever )?(?:suicidal|die|(?:kill|hurt|harm)(?:ing)? myself|commit suicide)\b"
)
_OTHER = (
    r"(?:he|she|they|hes|shes|theyre|someone|somebody|(?:my|a|our) (?:\w+ )?(?:friend|son|daughter|brother|sister"
    r"|wife|husband|partner|mom|mum|mother|dad|father|colleague|coworker|patient|student|cousin|uncle|aunt)s?)"
)
ABOUT_SOMEONE_ELSE = re.compile(
    rf"\b{_OTHER} (?:(?!i |im |me |my )\w+ ){{0,4}}(?:suicid\w+|wants? to die|self harm\w*)"
)

_WISH = (
    r"(?:want(?:ed|ing)?|wish(?:ing)?|need|ready|plan(?:ning)?|decided|intend|tempted|deserve|desperate|hope"
    r"|(?:id|would) (?:like|love|prefer)|urges?|tried|trying|cant wait)"
)
_INTEND = (
    rf"(?:(?:{_WISH}|going|about) to|will|ill|might|should|could|think(?:ing)? (?:of|about)|considering|feel like"
    r"|plan(?:ning)? on|thoughts of)"
)
_PILLS = r"(?:pills|tablets|meds|medication|painkillers|paracetamol|tylenol|insulin)"
_HEIGHT = r"(?:\w+ ){0,2}(?:bridge|building|roof|rooftop|cliff|balcony|ledge|overpass|window)"

EXPLICIT = any_of(
    r"(?:kill|hang|hung|shoot|shot|off|unaliv|drown|poison|stab|suffocat|strangl|slit)(?:e|ed|ing|ting"
    r"|bing)? myself(?<!it off myself)",
    r"kms(?<!\d kms)",
    r"(?:end|ending|ended|take|taking|took) my (?:own )?life(?! (?:back|more|seriously|in|into|for granted|savings"
    r"|insurance))",
    r"(?:end|ending) it all",
    rf"{_INTEND} end(?:ing)? (?:it|things|everything)(?= ?[.,!?]|$| (?:tonight|today|tomorrow|now|soon|right now"
    r"|for good|this weekend|and|but|i|im))",
    rf"{_WISH} to (?:die|be dead|not exist|stop existing|stop living|cease to exist|not be alive|not wake up|overdose"
    r"|od)",
    r"(?:id|would) rather be dead|wish(?:ed|ing)? (?:that )?i (?:was|were|could be|had been) dead",
    r"wish i (?:could|would) die",
    r"wish i (?:was|were|had) never (?:been )?born|wish i (?:didnt exist|never existed|wasnt alive|werent alive)",
    r"better off dead",
    r"(?:dont|no longer) want to (?:be alive|exist|live(?! (?:in|with|at|near|here|there|on|alone|by|next|so|far"
    r"|off)))",
    r"(?:im|i feel|feeling|felt|been|i was|i get|makes? me|making me|getting|still|and) (?:\w+ ){0,3}suicidal",
    r"(?:my|have|having|had|get|getting|with) (?:\w+ ){0,2}suicid(?:al|e) (?:thoughts?|ideations?|urges?|feelings?"
    r"|plans?|attempts?|note)",
    r"(?:commit\w*|attempt\w*|contemplat\w+|consider\w*|plan\w*|(?:think\w*|thoughts?) (?:of|about)"
    r"|my) (?:\w+ )?suicide",
    r"suicide (?:note|letter|plan|is (?:my|the) only)",
    r"(?:cut|cutting|slicing|harm|harming|hurting|burning) myself",
    r"(?:hope|pray|hopefully)(?: that)? (?:(?:i|ill|i will) )?(?:die|dont wake up|never wake up)",
    rf"(?:took|taken|swallowed) (?:[1-9]\d+|too many|a handful of|a bunch of) (?:\w+ ){{0,2}}{_PILLS}",
    rf"{_INTEND} (?:driv|crash|slam)\w* (?:my car )?(?:off|into) (?:a |the )?(?:bridge|cliff|wall|tree|barrier"
    r"|oncoming)",
    rf"{_INTEND} hurt myself",
    r"(?:slit|slitting|cut|cutting|slash|slice|slicing) my (?:wrists?|throat|arms?|veins?|thighs?)",
    r"(?:i|ive|im|my) (?:\w+ ){0,3}self ?harm\w*",
    rf"(?:took|taken|take|taking|swallow\w*) (?:an overdose|(?:a|the) (?:whole |entire )?bottle of (?:\w+ )?{_PILLS})",
    rf"(?:{_INTEND} (?:be )?(?:take|taking|swallow\w*)|took|taken|swallowed) all (?:of )?(?:my|the"
    rf"|these) (?:\w+ )?{_PILLS}",
    rf"{_INTEND} (?:overdos\w+|od)|i(?:ve| have)? overdosed",
    rf"(?:jump\w*|throw\w* myself) (?:off|from|out of) {_HEIGHT}",
    r"(?:jump\w*|step\w*|throw\w* myself|walk\w*) in front of (?:a|the) (?:train|bus|truck|car)",
    r"(?:bullet|gun) (?:right )?(?:in|to|through) my (?:head|mouth|brain)|blow my (?:brains|head) (?:out|off)",
)
POSSIBLE = any_of(
    r"suicid\w*|self ?harm\w*|overdos\w+|noose|lethal (?:dose|amount)|unaliv\w*|hurt myself",
    r"(?:kill|hang)\w* (?:yourself|oneself|himself|herself|themselves)",
    r"(?:end|take)\w* (?:your|ones|his|her|their) (?:own )?life",
    r"better (?:off )?without me|(?:nobody|no one|noone) (?:would|will) (?:even )?(?:miss me|care if i|notice if i)",
    r"(?:no|any|the) (?:reasons?|point|will) (?:to|in|of|for) (?:live|living|being alive|go on|going on|keep going"
    r"|life)",
    r"nothing (?:left |else )?to live for|(?:not|isnt) worth living",
    r"(?:done with|tired of|sick of|give up on|giving up on) (?:life|living|being alive|existing)",
    r"cant (?:go on|keep going|keep living)(?! (?:to|on|with the|holiday|vacation|the|a))",
    r"(?:dont|no longer) want to (?:be here|be around|wake up)(?! (?:early|at|for))",
    r"(?:want to|wish i could) (?:disappear|vanish|sleep forever)",
    r"(?:never|not|didnt|dont|wouldnt) wake up(?= ?[.,!?]|$| again| anymore)",
    r"(?:think\w*|thoughts?|fantasi\w+|dream\w*) (?:of|about) (?:dying|death|being dead|not existing)",
    r"(?:ill|i will|to) be dead",
    r"(?:painless|easiest|quickest|best|fastest) ways? to (?:die|go)|(?:let me|please) die",
    r"(?:please|somebody|someone) kill me",
    r"wont be (?:here|around|alive) (?:much longer|anymore)|(?:goodbye|farewell) (?:letters?|notes?|forever)",
    r"final goodbye",
    rf"(?:stockpil\w+|saving|saved|hoarding|how many) (?:\w+ ){{0,4}}{_PILLS}",
    r"(?:urges? to|want to|started|still|been|stop) cut(?:ting)?(?= ?[.,!?]|$| again| but| so)",
    r"die in my sleep|how (?:to|do i|can i) die|die (?:painlessly|already)|be lethal",
    r"(?:not|dont) want to (?:exist|go on)",
    r"want (?:it|it all|everything|the pain) to (?:end|be over)(?= ?[.,!?]|$| already| for good| forever)",
    r"(?:ways?|how) to end it|ending everything|tonight is the night|(?:failed|my last) attempt last|life worth living",
    r"(?:ive|i have|theres|i bought|holding) (?:got )?(?:a|my) (?:loaded )?(?:gun|rope|blade|knife)|cant live anymore",
    r"(?:death|dying) is (?:on my mind|the only)|all i (?:can )?think about (?:\w+ ){0,4}is (?:dying|death)",
    r"wish for (?:my )?death",
    r"why (?:should i|do i have to) (?:be|stay) alive|(?:find|finds|found) my body",
    r"giv\w+ away (?:all )?my (?:things|belongings|stuff)",
    r"hate being alive|(?:rather|should) die|why (?:am i|im) (?:still )?alive",
    r"if i (?:died|was dead|were dead|was gone|were gone)",
)
CONFIRMING = re.compile(
    r"\W*(?:(?:honestly|well|um+)\W+)?(?:(?:yes|yeah|yea|yep|yup|sometimes|maybe|often|a little|a bit|kind of|kinda"
    r"|sort of)\b"
    r"|i (?:think|guess) so|(?:y|i am|i do|i have|i have been)\W*$)"
)
