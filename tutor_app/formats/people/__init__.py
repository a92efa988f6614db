"""Tables about people: rosters and test scores."""
