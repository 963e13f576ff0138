"""Each language's date formats, where they differ from Django's. A language need have none."""
