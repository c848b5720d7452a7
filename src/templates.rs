//! Fills the pages of `templates/`. A template whose name ends in `.html` escapes what it is given.

use minijinja::value::{Kwargs, Value};
use minijinja::{Environment, Error, ErrorKind, UndefinedBehavior};
use std::sync::LazyLock;

use crate::translation::{Argument, Locale, Phrase};

#[derive(rust_embed::Embed)]
#[folder = "templates"]
struct Templates;

static ENVIRONMENT: LazyLock<Environment> = LazyLock::new(|| {
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_loader(|name| {
        Ok(Templates::get(name).map(|file| String::from_utf8_lossy(&file.data).into_owned()))
    });
    environment.add_function("translate", translate);
    environment.add_function("locale", || Locale::current().code());
    environment
});

/// Fills the template of that name. An error is a fault in the template, never in what a user gave.
pub fn render(name: &str, context: impl Into<Value>) -> Result<String, Error> {
    ENVIRONMENT.get_template(name)?.render(context)
}

/// Lets a template write a sentence, as in `{{ translate("squares", count=3) }}`.
fn translate(key: String, given: Kwargs) -> Result<String, Error> {
    let argument = |name: &str| {
        let value: Value = given.get(name)?;
        let number = value.as_i64().filter(|_| value.is_integer());
        Ok((name.into(), number.map_or_else(|| value.to_string().into(), Argument::Number)))
    };
    let phrase =
        Phrase { key, arguments: given.args().map(argument).collect::<Result<_, Error>>()? };
    let unknown =
        || Error::new(ErrorKind::InvalidOperation, format!("cannot translate {phrase:?}"));
    phrase.translate().ok_or_else(unknown)
}
