"""Words that mark talk of medicines or of diagnoses, in normalised text."""

DRUG_NAMES = (
    r"\w+(?:azepam|azolam|oxetine|alopram|triptyline|faxine|profen|olol|tiapine|zapine|codone|barbital)"
    r"|sertraline|zoloft|prozac|lexapro|xanax|valium|ativan|klonopin|ambien|zolpidem|zopiclone|trazodone|bupropion"
    r"|seroquel|effexor|cymbalta|paxil|mirtazapine|wellbutrin|buspirone|lithium|adderall|ritalin|modafinil|gabapentin|pregabalin|melatonin|paracetamol|tylenol"
    r"|acetaminophen|aspirin|advil|nurofen|naproxen|codeine|tramadol|benadryl|diphenhydramine|nytol|nyquil|unisom"
    r"|promethazine|hydroxyzine|valerian|ashwagandha|magnesium|st\.? johns wort|kava|cbd|5.?htp|l.?theanine"
)
MEDICINES = (
    rf"{DRUG_NAMES}|medic(?:ation|ine)s?|meds|pills?|tablets?|capsules?|antidepressants?|ssris?|benzo\w*|sedatives?"
    r"|tranquil+i[sz]ers?|painkillers?|pain reliev\w+|beta.?blockers?|antihistamines?|supplements?|sleep(?:ing)? aids?"
    r"|prescriptions?|over.the.counter|dos(?:e|es|age|ing)|drugs?"
)
CONDITIONS = (
    r"depression|ptsd|ocd|adhd|gad|bipolar|schizophreni\w+|psychosis|autism|insomnia|burnout|anorexia|bulimia|dementia"
    r"|(?:\w+ )?(?:disorder|syndrome|disease)s?|mental (?:illness|health condition)|hypertension|arrhythmia|apno?ea"
    r"|phobia|cancer|diabetes|migraines?"
)
