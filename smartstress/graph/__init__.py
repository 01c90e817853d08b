"""The LangGraph that joins the three agents."""
