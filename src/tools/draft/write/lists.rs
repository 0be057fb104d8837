//! Code for a list: its items, and then their order.

use super::Writer;
use super::code::{Code, literal, uses};
use crate::tools::draft::model::{Order, Place, Quantity, Trait};

/// `Random::unique` lets a string grow by more than this before it gives up.
const LENGTH_IN_REACH: i128 = 8;

impl Writer<'_> {
    pub(super) fn list(&mut self, list: Place, random: &str) -> Code {
        if let Some(columns) = self.layout.columns(list) {
            let statements = self.define_columns(&columns, random);
            return Code { statements, value: self.row_of(&columns) };
        }
        let whole = self.edges(list).or_else(|| self.map(list));
        let mut code = whole.unwrap_or_else(|| self.items(list, random));
        let name = self.name(Quantity::Value(list));

        // Of the changes that follow, each would undo the others.
        let mut is_settled = self.limits.has(list, &Trait::Distinct);
        for it in self.limits.traits(list) {
            if let Trait::Sorted(order, key) = *it
                && !self.evidence.shape(list).has_floats()
            {
                let how = key.map_or("sort()".into(), |at| format!("sort_by_key(|row| row[{at}])"));
                code = code.then(&name, format!("{name}.{how};"));
                if order == Order::Descending {
                    code = code.then(&name, format!("{name}.reverse();"));
                }
                is_settled = self.keep(list, it);
                break;
            }
        }

        // Such as `v[0] = 1`.
        let columns = self.layout.named_columns(list);
        if is_settled {
            columns.iter().for_each(|&column| self.doubt_bounds(column, &|_| false));
            return code;
        }
        code.statements.extend(self.define_columns(&columns, random));
        for &column in &columns {
            let (at, value) = (column.column.unwrap_or(0), self.name(Quantity::Value(column)));
            code = code.then(&name, format!("{name}[{at}] = {value};"));
        }
        if columns.is_empty() { self.with_item(list, code, random) } else { code }
    }

    /// A length as an expression, after any statement that draws it.
    pub(super) fn length(&mut self, place: Place, random: &str) -> Code {
        let length = Quantity::Length(place);
        let is_drawn = self.layout.is_shared(length);
        let statements = if is_drawn { Vec::new() } else { self.define(length, random) };
        Code { statements, value: self.name(length) }
    }

    fn items(&mut self, list: Place, random: &str) -> Code {
        let Code { statements, value: length } = self.length(list, random);
        let item = Quantity::Value(list.items());
        let inner = self.inner();

        let call = if !self.is_plain_integer(item) {
            let shape = self.evidence.shape(list);
            let is_distinct = self.limits.has(list, &Trait::Distinct) && !shape.has_floats();
            if is_distinct && self.has_enough_choices(list) {
                self.keep(list, &Trait::Distinct);
            }
            let had_to_vary = self.must_vary;
            self.must_vary |= is_distinct;
            let draw = self.draw(item, &inner).expression();
            self.must_vary = had_to_vary;

            let parameter = if uses(std::slice::from_ref(&draw), &inner) { &inner } else { "_" };
            format!(
                "{}({length}, |{parameter}| {draw})",
                if is_distinct { "unique" } else { "vec" }
            )
        } else if self.keep(list, &Trait::Distinct) {
            format!("distinct({length}, {})", self.range(item))
        } else if list.depth == 0 || self.must_vary {
            format!("numbers({length}, {})", self.range(item))
        } else {
            let range = self.choose_ahead(list, "range", format!("narrow({})", self.range(item)));
            format!("vec({length}, |{inner}| {inner}.int({range}.clone()))")
        };
        Code { statements, value: format!("{random}.{call}") }
    }

    /// Whether it is an integer that its bounds alone describe.
    pub(super) fn is_plain_integer(&self, quantity: Quantity) -> bool {
        self.evidence.is_integer(quantity.place())
            && self.limits.traits(quantity.place()).is_empty()
            && self.limits.step_of(quantity).is_none()
    }

    /// `Random::unique` gives fewer items if it runs out, which must not break a limit.
    fn has_enough_choices(&self, list: Place) -> bool {
        let (length, width) = (Quantity::Length(list), Quantity::Length(list.items()));
        let (least, most) = self.plan.bounds[&length].span;
        let needed = if self.plan.is_independent(length) && list.depth == 0 { least } else { most };

        let is_picked = self.layout.picking_trait(list.items()).is_some();
        let Some(letters) = self.layout.alphabet(list.items()).filter(|_| !is_picked) else {
            return needed <= 1;
        };
        let (shortest, longest) = self.plan.bounds.get(&width).map_or((1, 1), |it| it.span);
        let can_grow = !self.layout.is_shared(width) && self.plan.bounded_by(width).is_empty();
        let width = if can_grow { longest } else { shortest }.min(LENGTH_IN_REACH);
        2 * needed <= (letters.chars().count() as i128).saturating_pow(width as u32)
    }

    /// Every example has the item, so it keeps the limits that are the same for all inputs.
    fn with_item(&mut self, list: Place, code: Code, random: &str) -> Code {
        let contains =
            self.limits.traits(list).into_iter().find(|it| matches!(it, Trait::Contains(_)));
        let Some(contains @ Trait::Contains(item)) = contains else { return code };
        let quantity = self.evidence.quantity_at(list.items());
        let is_free = |it| self.plan.bounded_by(it).is_empty() && !self.layout.is_shared(it);
        if !quantity.is_none_or(is_free) || self.evidence.examples.is_empty() {
            return code;
        }

        self.keep(list, contains);
        let owned = if self.evidence.is_text(list.items()) { ".to_string()" } else { "" };
        let item = literal(item, self.evidence.shape(list.items())) + owned;
        let (name, length) = (self.name(Quantity::Value(list)), self.name(Quantity::Length(list)));
        code.then(&name, format!("{name}[{random}.int(0..={length} - 1)] = {item};"))
    }
}
