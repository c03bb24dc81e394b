# Ignored by the collection.
format: 1
kind: mission
