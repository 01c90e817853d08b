"""The built-in calendar: iCalendar kept in Postgres."""
