"""The clock, transactions, the inbox, the live feed and deferred jobs."""
