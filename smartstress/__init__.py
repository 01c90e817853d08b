"""SmartStress: from a wearable's signals to a calendar change that people approved."""
