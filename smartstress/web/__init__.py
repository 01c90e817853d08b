"""The pages: signing in, and the shells whose scripts then use the same API as any other client."""
