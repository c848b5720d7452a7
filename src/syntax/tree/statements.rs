//! The methods of [`Node`] that ask about a statement, and about what is around a node.

use super::{Kind, Node};

impl<'t> Node<'t> {
    /// Whether it is a statement, and not a part of a loop's header that looks like one.
    pub fn is_statement(self) -> bool {
        let in_header = self.parent().kind().is_loop() && self.field() != "body";
        self.kind().is_statement() && !in_header
    }

    /// The innermost statement around it.
    pub fn statement(self) -> Option<Self> {
        self.ancestors().find(|node| node.is_statement())
    }

    /// Whether it is one of a list of statements, to which more can be added.
    pub fn is_in_block(self) -> bool {
        matches!(self.parent().kind(), Kind::Block | Kind::Case) && self.is_statement()
    }

    /// Whether it holds what a function, a loop or a branch does, with braces or without.
    pub fn is_body(self) -> bool {
        let is_alternative = self.field() == "alternative" || self.parent().is(Kind::Else);
        let is_alone =
            self.is_statement() && !self.is_in_block() && !self.parent().is(Kind::Members);
        matches!(self.kind(), Kind::Block | Kind::Case)
            || is_alone && !(self.is(Kind::If) && is_alternative)
    }

    /// Whether it is a body that runs only if it is chosen.
    pub fn is_branch(self) -> bool {
        let is_chosen =
            matches!(self.parent().kind(), Kind::If | Kind::Else | Kind::Case | Kind::Other);
        self.is(Kind::Case) || is_chosen && self.is_body() && !self.is_in_block()
    }

    /// The body of a function or a loop.
    pub fn body(self) -> Option<Self> {
        self.child_by_field(&["body"])
    }

    /// What an `if`, a loop or a `switch` tests.
    pub fn condition(self) -> Option<Self> {
        self.child_by_field(&["condition"])
    }

    /// The branch that an `if` takes when its condition holds.
    pub fn then_branch(self) -> Option<Self> {
        self.child_by_field(&["consequence"])
    }

    /// The first `else` or `elif` of an `if`.
    pub fn else_branch(self) -> Option<Self> {
        self.child_by_field(&["alternative"])
    }

    /// The statements of a body.
    pub fn statements(self) -> Vec<Self> {
        match self.kind() {
            Kind::Block | Kind::Case => {
                self.children().filter(|child| child.is_statement()).collect()
            }
            _ => vec![self],
        }
    }

    /// The statements that it is among, and its place in them.
    pub fn siblings(self) -> (Vec<Self>, usize) {
        let siblings = if self.is_in_block() { self.parent().statements() } else { vec![self] };
        let index = siblings.partition_point(|other| other.id < self.id);
        (siblings, index)
    }

    /// What a simple statement does: its expression, or its last declarator.
    pub fn expression(self) -> Option<Self> {
        self.parts()
            .last()
            .filter(|_| matches!(self.kind(), Kind::ExpressionStatement | Kind::Declaration))
    }

    /// Whether one of these names stands in it, before any block that is inside it.
    pub fn mentions(self, names: &[&str]) -> bool {
        let mut nodes = self.descendants().take_while(|node| !node.is(Kind::Block));
        nodes.any(|node| {
            matches!(node.kind(), Kind::Name | Kind::Field) && names.contains(&node.text())
        })
    }

    /// The name of the function that it defines, if it is a definition.
    pub fn function_name(self) -> Option<&'t str> {
        let assigned_name = || self.parent().assignment().map(|(target, _)| target);
        let head = self.is(Kind::Function).then(|| {
            self.child_by_field(&["name"])
                .or_else(assigned_name)
                .or(self.child_by_field(&["declarator"]))
        })??;
        head.descendants()
            .find(|node| matches!(node.kind(), Kind::Name | Kind::Field))
            .map(Self::text)
    }

    /// Whether a function has a `return` with a value.
    pub fn returns_a_value(self) -> bool {
        self.find_all(Kind::Return).any(|result| result.parts().next().is_some())
    }

    /// The variable of a `for` loop.
    pub fn loop_variable(self) -> Option<Self> {
        matches!(self.kind(), Kind::For | Kind::ForEach)
            .then(|| self.find_all(Kind::Name).next())?
    }

    /// The innermost loop around it, which may be the node itself.
    pub fn enclosing_loop(self) -> Option<Self> {
        self.ancestors().find(|node| node.kind().is_loop())
    }

    /// The loop in whose header it is.
    pub fn header_loop(self) -> Option<Self> {
        let top = self.ancestors().find(|node| node.is_body() || node.parent().kind().is_loop())?;
        (!top.is_body()).then(|| top.parent())
    }

    /// Whether it is what a comprehension or a function of one expression gives.
    pub fn is_yielded(self) -> bool {
        matches!(self.parent().kind(), Kind::Comprehension | Kind::Function)
            && self.field() == "body"
            && !self.is(Kind::Block)
    }

    /// The function that it is in. One that is handed to a call, as to `forEach`, is part of its caller.
    pub fn function(self) -> Option<Self> {
        self.ancestors()
            .find(|outer| outer.is(Kind::Function) && !outer.parent().is(Kind::Arguments))
    }

    /// Whether it is what a loop or a comprehension goes through.
    pub fn is_iterated(self) -> bool {
        matches!(self.parent().kind(), Kind::ForEach | Kind::ForClause)
            && matches!(self.field(), "right" | "value")
    }
}
