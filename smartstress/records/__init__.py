"""What spans every domain: enrolment, the care team and session overviews."""
