//! What can be asked of a statement, and of what is around a node.

use super::{Kind, Node};

impl<'t> Node<'t> {
    pub fn is_statement(self) -> bool {
        let in_header = self.parent().kind().is_loop() && self.label() != "body";
        self.kind().is_statement() && !in_header
    }

    /// The innermost statement around it.
    pub fn statement(self) -> Option<Self> {
        self.outwards().find(|node| node.is_statement())
    }

    /// Whether it is one of a list of statements, to which more can be added.
    pub fn is_listed(self) -> bool {
        matches!(self.parent().kind(), Kind::Block | Kind::Case) && self.is_statement()
    }

    /// Whether it holds what a function, a loop or a branch does, with braces or without.
    pub fn is_body(self) -> bool {
        let is_alternative = self.label() == "alternative" || self.parent().is(Kind::Else);
        let is_alone = self.is_statement() && !self.is_listed() && !self.parent().is(Kind::Members);
        matches!(self.kind(), Kind::Block | Kind::Case)
            || is_alone && !(self.is(Kind::If) && is_alternative)
    }

    pub fn is_branch(self) -> bool {
        let is_chosen =
            matches!(self.parent().kind(), Kind::If | Kind::Else | Kind::Case | Kind::Other);
        self.is(Kind::Case) || is_chosen && self.is_body() && !self.is_listed()
    }

    /// The statements of a body.
    pub fn statements(self) -> Vec<Self> {
        match self.kind() {
            Kind::Block | Kind::Case => self.children().filter(|it| it.is_statement()).collect(),
            _ => vec![self],
        }
    }

    /// The statements that it is among, and its place in them.
    pub fn siblings(self) -> (Vec<Self>, usize) {
        let siblings = if self.is_listed() { self.parent().statements() } else { vec![self] };
        let place = siblings.partition_point(|other| other.id < self.id);
        (siblings, place)
    }

    /// What a plain statement does: its expression, or its last declarator.
    pub fn action(self) -> Option<Self> {
        self.parts().last().filter(|_| matches!(self.kind(), Kind::Simple | Kind::Declaration))
    }

    /// Whether it has one of the words, before any block that is inside it.
    pub fn says(self, any: &[&str]) -> bool {
        let mut nodes = self.inside().take_while(|it| !it.is(Kind::Block));
        nodes.any(|it| matches!(it.kind(), Kind::Name | Kind::Field) && any.contains(&it.text()))
    }

    pub fn function_name(self) -> Option<&'t str> {
        let given = || self.parent().assigns().map(|it| it.0);
        let head = self.is(Kind::Function).then(|| {
            self.labelled(&["name"]).or_else(given).or(self.labelled(&["declarator"]))
        })??;
        head.inside().find(|it| matches!(it.kind(), Kind::Name | Kind::Field)).map(Self::text)
    }

    /// The variable of a `for` loop.
    pub fn counter(self) -> Option<Self> {
        matches!(self.kind(), Kind::For | Kind::ForEach).then(|| self.all(Kind::Name).next())?
    }

    /// The loop in whose header it is.
    pub fn header_of(self) -> Option<Self> {
        let top = self.outwards().find(|node| node.is_body() || node.parent().kind().is_loop())?;
        (!top.is_body()).then(|| top.parent())
    }

    /// Whether it is what a comprehension or a function of one expression gives.
    pub fn is_yielded(self) -> bool {
        matches!(self.parent().kind(), Kind::Comprehension | Kind::Function)
            && self.label() == "body"
            && !self.is(Kind::Block)
    }

    /// The function that it is in. One that is handed to a call, as to `forEach`, is part of its caller.
    pub fn function(self) -> Option<Self> {
        self.outwards().find(|it| it.is(Kind::Function) && !it.parent().is(Kind::Arguments))
    }

    /// Whether it is what a loop or a comprehension goes through.
    pub fn is_iterated(self) -> bool {
        matches!(self.parent().kind(), Kind::ForEach | Kind::Clause)
            && matches!(self.label(), "right" | "value")
    }
}
