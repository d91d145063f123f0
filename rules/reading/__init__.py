"""The pages that are only read: the guide, rules, deck, glossary, summary and FAQ."""
