### The console under a board, and the commands in a lesson's text.

console-label = Console
console-tab-terminal = Terminal
console-tab-yaml = YAML
console-terminal-panel = Command line
console-yaml-panel = Manifests
console-open = Open the console
console-close = Close the console
console-enlarge = Larger console
console-enlarge-title = Larger or smaller

## The terminal

console-transcript = Command output
console-transcript-empty = What you do on the board shows up here, in kubectl.
# After the first line of a long command.
console-unfold = … (show the manifest)
console-simulator-only = only in this simulator
console-prompt = Terminal
console-prompt-placeholder = Type a kubectl command, or help
console-prompt-closed = Answer the question first
console-completions = Completions
console-more-completions = and { $count } more
console-earlier-command = Earlier command
console-run = Run

## Commands in a lesson

console-printout = Output
console-answer-first = Answer the question first.
console-read-only = Until you have answered, you can only look: try get or describe.

## The YAML tab

console-editor = YAML editor
console-choose-text = Text to edit
console-draft = Draft
# $example is a button with the next message.
console-editor-empty = Type or paste a manifest, or { $example }
console-editor-example = start from an example
console-apply = Apply
console-discard = Discard
console-save = Save
console-save-and-apply = Save and apply
console-old-draft = This is your earlier draft, which was not saved. For a fresh copy, discard it and open it again.
# $first is kubectl's first line, such as "pod/soup created", and $count the number of its other lines.
console-applied-more = { $first } and { $count } more
console-refused = Refused. Your text is kept.
# $applied is kubectl's only line, or console-applied-more.
console-partly-refused = { $applied }. The rest was refused.
