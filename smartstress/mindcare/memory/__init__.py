"""What MindCare keeps about a person, all of which they can see and delete."""
