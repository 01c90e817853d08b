"""What spans every domain: enrolment, the queue and roster, patterns, export and erasure."""
