"""MindCare: crisis screening and the conversation."""
