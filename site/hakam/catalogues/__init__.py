"""Interface text: one catalogue for each feature and language, all compiled into the file that Django reads."""
