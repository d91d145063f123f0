"""The pages that are only read: the guide, tips, rules, deck, glossary, summary and FAQ."""
