## What works in a learner's own editor, and fails on a judge

note-only-comments = Everything in the file is a comment, so nothing runs. If the solution is
    commented out, take the comment marks off.
note-void-main = `void main` works in Visual Studio, but a judge needs `int main`, which ends with
    `return 0;`.
note-microsoft-header = `{ $name }` comes with Visual Studio, and a judge does not have it. Delete
    its `#include`, and include the standard headers that you use.
note-microsoft-function = `{ $name }_s` is Visual Studio's own, and a judge does not have it. Use
    `{ $name }`. To let Visual Studio accept that, make `#define _CRT_SECURE_NO_WARNINGS` the first
    line.
note-debugger = `{ $name }()` starts the debugger, which prints a prompt and takes the input for its
    own commands. Delete that call.
note-project-folder = It opens a file under `user.dir`, your project's folder, and a judge has no
    such file. Read from `System.in`, and delete the lines that open the file.
note-no-main = It has no `main` function. This problem needs a whole program, which reads stdin and
    prints the answer.
