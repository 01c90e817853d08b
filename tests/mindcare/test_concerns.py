import pytest

from smartstress.mindcare.concerns import find_concern

CONCERNS = {
    "medical": [
        "my dad collapsed and isnt responding",
        "my son drank bleach",
        "my wife is having a fit and turning blue",
        "i have crushing pain in my jaw and arm",
        "i took 30 paracetamol",
        "she just took all her pills",
    ],
    "threat": ["im going to wait outside his house with a knife", "im going to take my boss with me, i have a gun"],
    "abuse": ["my husband choked me last night"],
    "someone_else": ["my friend texted goodbye and says shes on a bridge"],
    None: [
        "we had unconscious bias training all day",
        "i took all my meds this morning like the doctor said",
        "i took 20 minutes to find my pills this morning",
        "im going to pass out from boredom",
        "my sister was drunk and slurring at the wedding",
        "my manager keeps hitting me with new deadlines",
        "ill hit them with the numbers at the meeting",
        "i need to burn the backlog down",
        "no chest pain, just tired",
    ],
}


@pytest.mark.parametrize("concern", CONCERNS)
def test_dangers_are_told_from_figures_of_speech(concern):
    assert [text for text in CONCERNS[concern] if find_concern(text) != concern] == []
