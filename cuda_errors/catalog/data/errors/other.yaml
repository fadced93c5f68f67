errors:
- id: other.unclassified
  title: Exception outside the catalogue
  explanation: An exception that no catalogue entry describes. It is grouped with others by its masked message.
  causes: [The message and the last frame in your own code are the best guide.]
  first_steps:
  - In a chain of tracebacks, read the first one; the later ones are usually its consequences.
  - Check the values that the last frame in your own code passes on.
  role: symptom
  examples: ["ZeroDivisionError: division by zero"]
  counter_examples: ["except ZeroDivisionError:"]
