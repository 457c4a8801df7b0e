### Reading YAML and JSON. A problem is a clause without a full stop, and a hint is a whole sentence.

## Problems

read-at-line = line { $line }: { $problem }
read-over-size = the input is over the limit of { $max } MiB
read-over-nesting = nesting is over the limit of { $max } levels
read-over-aliases = aliases expand past the limit of { $max } MiB
read-zero-byte = the text holds a zero byte, as binary files and UTF-16 without a byte-order mark do; save it as UTF-8
read-json-over-nesting = its nesting is over the limit of { $max } levels
read-json-broken = its JSON is broken ({ $error })

## Hints

read-hint-tab = Line { $line } is indented with a tab. YAML needs spaces.
read-hint-odd-space = Line { $line } holds a non-breaking space, as text copied from a web page often does. Type a plain space.
read-hint-fence = Line { $line } is a Markdown fence, which is no part of the YAML. Take it out.
read-hint-template = Line { $line } holds { "{{ }}" }, so this is a template. Render it first, with helm template for one.
read-hint-check = Check the indentation, colons and quotes around line { $line }: { $excerpt }

## A file in one of our own formats, such as a lesson. $found is one of the read-found messages, or the word in quotes.

read-second-document = a second document starts here; the file may have one
read-unknown-field = unknown field `{ $name }`, expected one of { $known }
read-unknown-word = unknown word `{ $name }`, expected one of { $known }
read-did-you-mean = Did you mean `{ $close }`?
read-missing-field = missing field `{ $name }`
read-found-list = a list
read-found-fields = fields
read-found-nothing = nothing
read-expected-text = expected text, but found { $found }
read-expected-list = expected a list, but found { $found }
read-expected-fields = expected fields, each as name: value, but found { $found }
read-expected-bool = expected true or false, but found { $found }
read-expected-number = expected a whole number, but found { $found }
read-expected-word = expected one word, but found { $found }
read-hint-quote = Put it in quotes.
read-field-twice = the field `{ $name }` is there twice
read-expected-length = expected a list of { $length }
read-expected-variant = expected exactly one of { $known }
