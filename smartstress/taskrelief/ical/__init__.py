"""iCalendar text: reading it, and changing one occurrence in it. Nothing here stores or sends anything."""
