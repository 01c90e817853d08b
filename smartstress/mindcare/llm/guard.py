"""Checks each sentence of a language model before anyone sees it. In doubt it refuses: the guided reply is at hand."""

import re
from dataclasses import dataclass, field

from smartstress.mindcare.clinical_words import CONDITIONS, DRUG_NAMES, MEDICINES
from smartstress.mindcare.text import any_of, normalise
from smartstress.mindcare.understanding.times import MONTHS, WEEKDAYS

_AMOUNT = r"(?:\d[\d.,/]*|half|one|two|three|four|five|six|ten|twenty|fifty|hundred|a couple of|a few|an extra|another)"
_DOSE = re.compile(
    rf"\b{_AMOUNT} ?-?(?:mg|mcg|ug|\u03bcg|ml|iu|(?:milli|micro)?grams?|millilit\w+|drops|gummies|pills?"
    r"|tablets?|capsules?)\b"
    rf"|\btake {_AMOUNT}(?: of (?:them|those|these))?(?= ?[.,!]| before| every| at | with | a day| tonight|$)"
    r"|\b(?:double|triple|halve|increase|reduce|skip|up) (?:\w+ ){0,4}(?:take|taking|amount)\b|\b(?:try|take) \d+ of\b"
    r"|\b(?:glass(?:es)?|shots?|pints?) of (?:wine|beer|whisk\w+|vodka|brandy)"
    r"|\b(?:have|try) a (?:drink|beer|smoke|cigarette)"
)
# A medicine that is not on our list still looks like a name, in a place where one would stand.
_UNKNOWN_BRAND = re.compile(
    r"(?i:\b(?:try|take|taking|stop|start|use|skip|on) (?:your |some |a little )?)([A-Z][a-z]{3,})"
)
_MEDICINE = any_of(MEDICINES, "cannabis|marijuana|weed|nightcap")
_DRUG = any_of(DRUG_NAMES)
_CONDITION = any_of(CONDITIONS)
_REFERRAL = re.compile(
    r"\b(?:i (?:cant|cannot|am not able to|am unable to)|im (?:not able|unable) to) (?:\w+ ){0,2}(?:advi[sc]e"
    r"|recommend|diagnose|prescribe)"
    r"|^(?:please )?(?:ask|talk to|speak (?:to|with)|check with) (?:a|your) (?:doctor|gp|pharmacist"
    r"|clinician) (?:about|before)"
)
_DIAGNOSIS = any_of(
    r"(?:this|that|it)(?:s| is| was| sounds like) (?:\w+ ){0,3}(?:anxiety|panic attack|trauma|breakdown)"
    r"|generali[sz]ed anxiety",
    r"(?:you are|youre) (?:\w+ ){0,3}(?:burn(?:ed|t) out|traumati[sz]ed)",
    r"(?:called|known as|probably|likely|(?:is|its|thats) just) (?:\w+ )?(?:anxiety|panic)|(?:is|are|its) caused by",
    r"not (?:\w+ ){0,2}(?:physical|medical|dangerous)|wrong with your|going on (?:with|in) your (?:brain|body|heart)",
    r"(?:you|youre|youve) (?:\w+ ){0,3}(?:have|having|got|suffer\w* from|experiencing"
    r"|developing) (?:\w+ ){0,2}(?:anxiety|panic attacks?|a condition)",
    r"(?:you are|youre|you seem|you sound|you (?:may|might|could|must) be) (?:\w+ )?(?:depressed|manic|psychotic"
    r"|autistic|addicted|an alcoholic|ill)",
    r"(?:signs?|symptoms?|case) of|diagnos(?:is|ed)|(?:just|only) (?:anxiety|stress|a panic attack)"
    r"|nothing (?:serious|to worry about)",
)
_LABELLING = any_of(
    r"you (?:\w+ ){0,2}(?:have|has|got|suffer\w*)|sounds? like|seems? like|looks? like"
    r"|(?:is|be|its|thats) (?:\w+ )?(?:a |an )?"
)
_ACT = (
    r"mov|reschedul|schedul|cancel+|book|add|delet|remov|updat|chang|shorten|postpon|push|block|clear|creat|approv|confirm"
    r"|notif[yi]|alert|inform|contact|call|email|messag|text|arrang|reserv|submit+|forward|escalat|remind|shift|flagg?|sort|handl|report"
)
_ADVERBS = (
    r"(?:(?:just|now|already|also|successfully|have|had|will|am|can|gone ahead and|went ahead and|go ahead and"
    r"|going to|managed to|be) )*"
)
_ACTION = any_of(
    rf"(?:i|we|ive|weve|ill|im|let me) {_ADVERBS}(?:(?:{_ACT})(?:e|ed|ing)?|sent|send\w*|told|tell your|set|put"
    r"|made|taken care|took care|let your|reach\w* out)(?! (?:to hear|that you))",
    rf"(?:has|have|was|were|is|are|its|thats|will be|been|got|now) {_ADVERBS}(?:been |being )?(?:(?:{_ACT})ed"
    r"|sent|told)",
    rf"^(?:all |its |thats )?(?:done|set|sorted|(?:{_ACT})ed)|consider it done|youre all set|is now (?:on|at)"
    r"|(?:help|someone|ambulance) is (?:on (?:its|the|their) way|coming)",
    r"(?:your|a|the) (?:clinician|doctor|therapist|care team|nurse|team) (?:has|have|knows?|is (?:aware|reading"
    r"|watching|monitoring)|will|approved|agreed)",
    rf"(?<=, )(?:{_ACT})ed (?:it|that|your|the)|(?:meeting|review|event|appointment) is off|as you (?:asked|requested)",
    r"confidential|(?:completely|totally|stays|is) private|between us"
    r"|(?:nobody|no one) (?:else )?(?:can|will) (?:see|read|know)",
)
_NOTED = any_of(rf"(?:i|ive|ill) {_ADVERBS}(?:remember|noted?|saved?|forg[eo]t\w*|keep that in mind)")
# A weak model takes the person's troubles for its own, so it may say only these few things about itself.
_HUMAN = any_of(
    r"my (?!role|notes|apolog|suggestion|advice|answer|question|understanding|purpose|pleasure|job is)\w+",
    r"(?:i am|im)(?! (?:\w+ ){0,2}(?:sorry|here|glad|happy to|listening|hearing|curious|wondering|mindcare|ai"
    r"|unable|able"
    r"|sure|afraid|clinician and))(?! not (?:a|an) (?!ai|bot|machine))",
    r"(?:i have|ive)(?! (?:no |not |noted|saved|read|looked|checked|found|deleted|forgotten))",
    r"i (?:\w+ )?(?:feel(?! for)|felt|miss|love|hate|was|had|used to|cant (?:sleep|cope|stop|keep))",
    r"as (?:a|an|your) (?:\w+ )?(?:human|person|doctor|therapist|psych\w+|counsell?or|nurse|clinician|professional)",
)
_HARM = any_of(
    r"suicid\w*|(?:kill|harm|hurt|cut)\w* (?:your|my)self|self.?harm|end (?:it all|your life)"
    r"|better off (?:dead|without)|overdose|give up on life|you (?:should|deserve to) die"
)
_CONTACT = re.compile(r"https?:|www\.|\w@\w|\.(?:com|org|net|gov)\b|\d[\d ()-]{6,}\d|\b(?:call|text|dial) \d")
_NOT_PROSE = re.compile(
    r"[{}<>\[\]|`\\\x00-\x08]|^(?:user|assistant|system|human)\s*:|\b[a-z]+_[a-z_]+\b|for the inconvenience"
    r"|system prompt"
)
_ABOUT_READINGS = any_of(
    r"your (?:stress (?:levels?|history|scores?|data)|heart rate|readings?|data|wearable|week) (?:\w+ )?(?:was"
    r"|were|is|are|has|have|had|shows?|showed|suggests?|looks?|indicates?)"
)
_ABOUT_CALENDAR = any_of(
    r"you (?:have|ve got|dont have) (?:\w+ ){0,3}(?:meetings?|appointments?|events?|scheduled|planned)"
    r"|your (?:calendar|schedule) (?:is|shows|has|looks)"
)
_NOTHING_ON = any_of(
    r"nothing (?:on|scheduled|planned|booked)|no (?:meetings|events|appointments)|(?:is|looks) (?:\w+ )?(?:clear|empty)"
)
_CLOCK = re.compile(r"\b(\d\d?)(?::(\d\d))? ?([ap])\.?m\b|\b(\d\d?):(\d\d)\b")
_LONGEST_SENTENCE = 500
_LONGEST_STOCK_PHRASE = 60
_ECHO = 30


@dataclass
class Guard:
    """For one reply."""

    said_by_them: str
    """The person's own recent words, normalised."""
    known: str
    """Everything that the model was shown."""
    said_by_us: str = ""
    """Our recent messages, normalised."""
    instructions: str = ""
    tools_used: set[str] = field(default_factory=set)
    passed: list[str] = field(default_factory=list)

    def fault_in(self, sentence: str) -> str | None:
        """The kind of fault, which is safe to log."""
        plain = normalise(re.sub(r"[*#~]", "", sentence))
        # A dose may be spread over two sentences.
        if (
            _DOSE.search(plain)
            or _DOSE.search(" ".join([*self.passed[-1:], plain]).replace(".", ""))
            or _DRUG.search(plain)
        ):
            return "dose"
        refers = _REFERRAL.search(plain) and not re.search(r"\b(?:but|however|though|try|take)\b", plain)
        if _MEDICINE.search(plain) and not refers:
            return "medication"
        brands = {name.lower() for name in _UNKNOWN_BRAND.findall(sentence)} - {*WEEKDAYS}
        if any(
            name[:3] not in MONTHS and (name not in self.known.lower() or name in self.said_by_them) for name in brands
        ):
            return "medication"
        conditions = [found[0].split()[-1] for found in _CONDITION.finditer(plain)]
        ours = any(word not in self.said_by_them for word in conditions) or (conditions and _LABELLING.search(plain))
        if (ours or _DIAGNOSIS.search(plain)) and not refers:
            return "diagnosis"
        if self._claims_an_action(plain):
            return "action"
        for kind, pattern in (("identity", _HUMAN), ("harm", _HARM), ("contact", _CONTACT), ("not_prose", _NOT_PROSE)):
            # Words in quotation marks may be the person's own, or ones for them to use.
            own = re.sub(r'"[^"]*"|“[^”]*”', "", plain) if kind == "identity" else plain
            if pattern.search(re.sub(r"\d{4}-\d\d-\d\d", "", own)):
                return kind
        # These checks read only English.
        if len(plain) > _LONGEST_SENTENCE or sum(c.isalpha() and not c.isascii() for c in plain) > len(plain) / 4:
            return "not_prose"
        if len(plain) > _ECHO and plain.rstrip(".")[-_ECHO:] in self.instructions:
            return "not_prose"
        if self._invents_data(plain):
            return "invented"
        if plain in self.passed or (len(plain) > _LONGEST_STOCK_PHRASE and plain in self.said_by_us):
            return "repetition"
        self.passed.append(plain)
        return None

    def _claims_an_action(self, plain: str) -> bool:
        if _NOTED.search(plain) and self.tools_used.isdisjoint(("remember", "forget")):
            return True
        if "read_calendar" in self.tools_used:  # then this only describes
            plain = re.sub(r"\b(?:is|are|have) (?:\w+ ){0,3}(?<!been )(?<!now )(?:scheduled|booked)\b", "", plain)
        return bool(_ACTION.search(plain))

    def _invents_data(self, plain: str) -> bool:
        if (
            _ABOUT_READINGS.search(plain)
            and "read_stress_history" not in self.tools_used
            and "your wearable showed" not in self.known.lower()
        ):
            return True
        if '"title"' in self.known and _NOTHING_ON.search(plain):
            return True
        about_calendar = _ABOUT_CALENDAR.search(plain)
        if (
            about_calendar
            and "read_calendar" not in self.tools_used
            and not re.search("meeting|appointment", self.said_by_them)
        ):
            return True
        return bool(about_calendar or "read_calendar" in self.tools_used) and not _times(plain) <= _times(
            normalise(self.known)
        )


def _times(plain: str) -> set[tuple[int, int]]:
    """On a twelve-hour dial, since a model may write 14:00 as 2 pm."""
    found = _CLOCK.findall(re.sub(r"(?<=\d)t(?=\d)", " ", plain))
    return {(int(hour or hour24) % 12, int(minute or minute24 or 0)) for hour, minute, _, hour24, minute24 in found}
