//! [`Kind`] maps the five grammars' many kinds of node to the few that edits tell apart.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Block,
    /// The inside of a class, or a file in which only declarations may stand.
    Members,
    Function,
    Parameters,
    Import,

    ExpressionStatement,
    Declaration,
    /// `break`, `continue` or `pass`.
    Jump,
    Return,
    If,
    Switch,
    For,
    ForEach,
    While,
    /// A statement of any other kind.
    Statement,

    Else,
    Case,
    /// One name of a declaration, with its value.
    Declarator,
    /// What a declared name is wrapped in, such as `*p` or `a[4]`.
    NameWrapper,
    Comprehension,
    /// The `for` of a comprehension.
    ForClause,

    Assignment,
    Update,
    Binary,
    Unary,
    Call,
    Arguments,
    Index,
    Member,
    /// A list, a tuple or an initializer, or a pattern of that form.
    List,
    Parentheses,
    Name,
    /// The name after a dot.
    Field,
    Number,
    StringLiteral,

    /// A keyword or a sign.
    Token,
    Other,
}

impl Kind {
    /// Maps the grammar's name for a node. No two grammars use a name in different senses.
    #[rustfmt::skip]
    pub fn of(name: &str) -> Self {
        match name {
            "module" | "program" | "block" | "compound_statement" | "statement_block"
            | "constructor_body" => Self::Block,
            "translation_unit" | "class_body" | "field_declaration_list" | "declaration_list" => {
                Self::Members
            }
            "function_definition" | "function_declaration" | "function_expression"
            | "method_declaration" | "method_definition" | "constructor_declaration"
            | "arrow_function" | "lambda" | "lambda_expression" => Self::Function,
            "parameters" | "parameter_list" | "formal_parameters" | "lambda_parameters"
            | "inferred_parameters" => Self::Parameters,
            "import_statement" | "import_from_statement" | "import_declaration"
            | "package_declaration" | "preproc_include" | "using_declaration" => Self::Import,

            "expression_statement" => Self::ExpressionStatement,
            "declaration" | "local_variable_declaration" | "field_declaration"
            | "lexical_declaration" | "variable_declaration" => Self::Declaration,
            "break_statement" | "continue_statement" | "pass_statement" => Self::Jump,
            "return_statement" => Self::Return,
            "if_statement" => Self::If,
            "switch_statement" | "switch_expression" | "match_statement" => Self::Switch,
            "for_statement" => Self::For,
            "for_in_statement" | "enhanced_for_statement" | "for_range_loop" => Self::ForEach,
            "while_statement" | "do_statement" => Self::While,
            "try_statement" | "with_statement" | "global_statement" | "nonlocal_statement"
            | "empty_statement" => Self::Statement,

            "else_clause" | "elif_clause" => Self::Else,
            "case_statement" | "switch_block_statement_group" | "switch_case"
            | "switch_default" => Self::Case,
            "init_declarator" | "variable_declarator" | "preproc_def" | "enumerator" => {
                Self::Declarator
            }
            "array_declarator" | "pointer_declarator" | "reference_declarator"
            | "function_declarator" | "parameter_declaration" | "formal_parameter"
            | "typed_parameter" | "default_parameter" | "list_splat_pattern"
            | "rest_pattern" => Self::NameWrapper,
            "list_comprehension" | "set_comprehension" | "dictionary_comprehension"
            | "generator_expression" => Self::Comprehension,
            "for_in_clause" => Self::ForClause,

            "assignment" | "augmented_assignment" | "assignment_expression"
            | "augmented_assignment_expression" => Self::Assignment,
            "update_expression" => Self::Update,
            "binary_expression" | "binary_operator" | "boolean_operator"
            | "comparison_operator" => Self::Binary,
            "unary_expression" | "unary_operator" | "not_operator" => Self::Unary,
            "call" | "call_expression" | "method_invocation" | "new_expression"
            | "object_creation_expression" => Self::Call,
            "arguments" | "argument_list" => Self::Arguments,
            "subscript" | "subscript_expression" | "array_access" => Self::Index,
            "attribute" | "field_expression" | "field_access" | "member_expression" => Self::Member,
            "list" | "tuple" | "expression_list" | "pattern_list" | "tuple_pattern"
            | "list_pattern" | "array" | "array_pattern" | "array_initializer"
            | "initializer_list" | "enumerator_list"
            | "structured_binding_declarator" => Self::List,
            "parenthesized_expression" | "condition_clause" => Self::Parentheses,
            "identifier" => Self::Name,
            "field_identifier" | "property_identifier" => Self::Field,
            "integer" | "number" | "number_literal" | "decimal_integer_literal" => Self::Number,
            "string" | "string_literal" | "template_string" | "char_literal"
            | "character_literal" => Self::StringLiteral,
            _ => Self::Other,
        }
    }

    pub fn is_loop(self) -> bool {
        matches!(self, Self::For | Self::ForEach | Self::While)
    }

    /// Whether it is a `break`, a `continue`, a `pass` or a `return`.
    pub fn is_exit(self) -> bool {
        matches!(self, Self::Jump | Self::Return)
    }

    /// Whether it is a statement with no statement inside.
    pub fn is_simple_statement(self) -> bool {
        matches!(self, Self::ExpressionStatement | Self::Declaration | Self::Jump | Self::Return)
    }

    pub fn is_statement(self) -> bool {
        self.is_simple_statement()
            || self.is_loop()
            || matches!(self, Self::If | Self::Switch | Self::Statement)
    }

    /// Whether it can be assigned to.
    pub fn is_place(self) -> bool {
        matches!(self, Self::Name | Self::Index | Self::Member)
    }
}
