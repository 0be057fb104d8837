//! How a list's items stand to each other: distinct, sorted, a rectangle, a graph.

use super::clause::Clause;
use super::model::{Fact, Graph, Place, Quantity, Trait};

const DENIALS: &str = "않 없 no not";

pub fn read(clause: &mut Clause) {
    if !graph(clause) {
        distinct(clause);
    }
    sorted(clause);
    same_lengths(clause);
}

/// What the clause names, else what it or the lines above were about, else every parameter.
fn places(clause: &Clause) -> Vec<Place> {
    let mut named = clause.quantities();
    if named.is_empty() {
        named = clause.subjects.clone();
    }
    let mut places: Vec<Place> = named.into_iter().map(Quantity::place).collect();
    if places.is_empty() {
        places.extend(clause.context.filter(|&it| clause.evidence.is_list(it)));
    }
    if places.is_empty() {
        places.extend(clause.evidence.parameters().filter(|&it| clause.evidence.is_list(it)));
    }
    places.dedup();
    places
}

/// The list whose items a place stands for. A column is a list of its own.
fn list_of(place: Place) -> Place {
    if place.column.is_some() { place } else { Place::of(place.parameter) }
}

fn understood(clause: &mut Clause, stems: &str) {
    clause.take(stems);
    clause.allows_nouns = true;
}

fn distinct(clause: &mut Clause) {
    let is_denied = clause.has(DENIALS);
    let is_permutation = clause.says("한번씩 순열 permutation");
    let says_distinct = clause.has("중복 duplicate duplicates") && is_denied
        || clause.says("서로다릅 모두다릅 서로다르 모두다르 서로다른값 서로다른자연수 서로다른정수 단어만존재 유일하게")
        || clause.says("같지않 같은경우는") && is_denied
        || clause.has("unique distinct");
    if !(says_distinct || is_permutation) || clause.says("수있 수도있") {
        return;
    }

    let evidence = clause.evidence;
    let mut places = places(clause);
    let are_single =
        places.iter().all(|&it| !evidence.is_list(it) && (it.depth == 0 || it.column.is_some()));
    if places.len() > 1 && are_single {
        for (index, &one) in places.iter().enumerate() {
            for &other in &places[..index] {
                clause
                    .claim(Fact::Differ(vec![Quantity::Value(other)], vec![Quantity::Value(one)]));
            }
        }
    } else {
        if places.iter().any(|it| it.column.is_some()) {
            places.retain(|it| it.column.is_some());
        }
        // `이름이 같은 의상은 없습니다` may be about one column, or about two lists at once.
        let is_of_rows =
            places.iter().any(|&it| it.column.is_none() && evidence.leaves(it).depth > 1);
        let is_of_several =
            places.iter().any(|it| it.parameter != places[0].parameter) && !clause.has("모두 각각");
        clause.is_doubtful |= is_of_several || is_of_rows && !clause.has("튜플 행 정보");

        let strings = places
            .iter()
            .filter(|&&it| it.depth > 0 && evidence.is_text(it) && clause.topic().is_none());
        let is_within_strings =
            strings.count() > 0 && !clause.subjects.is_empty() && !clause.has("원소 단어 값");
        let lists = places.iter().map(|&it| if is_within_strings { it } else { list_of(it) });
        clause.claim_any(
            lists
                .filter(|&it| evidence.has_length(it) || it.column.is_some())
                .map(|it| Fact::Has(it, Trait::Distinct))
                .collect(),
        );
    }
    understood(
        clause,
        "중복 않 없 서로 다릅 다르 다른 같 경우는 존재 유일 가능 한번 번씩 등장 단어만 순열 \
                        no duplicate duplicates unique distinct",
    );
}

fn sorted(clause: &mut Clause) {
    let order = if clause.has("내림차순")
        || clause.says("nonincreasing descending")
        || clause.has("decreasing") && !clause.has("non")
    {
        Trait::Descending
    } else if clause.has("오름차순 ascending increasing decreasing sorted") {
        Trait::Ascending
    } else {
        return;
    };
    if clause.has("않 아닙 수 rotated not") && !clause.has("수는 수가 정수 자연수") {
        return;
    }

    let mut places = places(clause);
    if places.iter().any(|it| it.column.is_some()) {
        places.retain(|it| it.column.is_some());
    }
    let lists: Vec<Place> = places.into_iter().map(list_of).collect();
    clause.claim_any(lists.iter().map(|&list| Fact::Has(list, order.clone())).collect());
    if clause.has("strictly") {
        clause.claim_any(lists.iter().map(|&list| Fact::Has(list, Trait::Distinct)).collect());
    }
    clause.is_doubtful |= clause.has("기준") && lists.iter().any(|list| list.column.is_none());
    understood(
        clause,
        "차순 정렬 기준 sorted ascending descending increasing decreasing non strictly",
    );
}

fn same_lengths(clause: &mut Clause) {
    let evidence = clause.evidence;
    let lengths: Vec<Quantity> =
        clause.quantities().into_iter().filter(|it| matches!(it, Quantity::Length(_))).collect();
    let is_named = !clause.subjects.is_empty();
    let is_same = clause.has("같 동일") && !clause.has(DENIALS) && !clause.says("수있 수도");
    let is_square = clause.has("정사각") || is_same && clause.says("행과열") || clause.says("한변");

    if is_same && lengths.len() > 1 {
        for pair in lengths.windows(2) {
            clause.relate(&pair[0].into(), '=', &pair[1].into());
        }
    } else if is_square
        || clause.has("직사각형") && clause.has("모양 형태")
        || is_same && (clause.has("길이") || !lengths.is_empty())
    {
        let mut grids: Vec<Place> =
            places(clause).iter().map(|it| Place::of(it.parameter)).collect();
        grids.retain(|&it| evidence.is_list(it) && evidence.has_length(it.items()));
        clause.claim_any(grids.iter().map(|&grid| Fact::Has(grid, Trait::Rectangle)).collect());

        for grid in grids.into_iter().filter(|_| is_square) {
            clause.relate(
                &Quantity::Length(grid).into(),
                '=',
                &Quantity::Length(grid.items()).into(),
            );
        }
        // `모든 단어의 길이는 같습니다` takes in the strings that are parameters of their own.
        let strings: Vec<Place> = evidence
            .parameters()
            .map(|it| evidence.leaves(it))
            .filter(|&it| evidence.is_text(it))
            .collect();
        for pair in strings.windows(2).filter(|_| !is_named) {
            clause.relate(
                &Quantity::Length(pair[0]).into(),
                '=',
                &Quantity::Length(pair[1]).into(),
            );
        }
    } else {
        return;
    }
    understood(clause, "같 동일 사각 모양 형태");
}

fn graph(clause: &mut Clause) -> bool {
    let is_denied = clause.has(DENIALS);
    let is_of_edges = clause.has("간선 연결 edge edges");
    let kind = if clause.has("트리 tree") && !clause.has("깊이 높이 스킬") && !is_denied {
        if clause.has("이진 binary") { Graph::BinaryTree } else { Graph::Tree }
    } else if clause.has("경로 이동 도달")
        && clause.has("존재 있")
        && clause.says("임의의 모든")
        && !is_denied
        || clause.says("연결할수없는") && clause.has("않")
        || clause.says("graphisconnected")
    {
        Graph::Connected
    } else if is_of_edges && clause.says("여러개") && !is_denied {
        Graph::Parallel
    } else if is_of_edges
        && (clause.says("중복 두번 repeated") && is_denied || clause.says("최대개 개만"))
    {
        Graph::Simple
    } else if clause.has("모순 사이클 순환 cycle cycles") && is_denied {
        Graph::Acyclic
    } else {
        return false;
    };

    let evidence = clause.evidence;
    let mut lists: Vec<Place> = evidence.parameters().collect();
    lists.retain(|&it| evidence.leaves(it).depth == 2 && evidence.is_integer(evidence.leaves(it)));
    if lists.len() > 1 {
        lists.retain(|list| places(clause).iter().any(|it| it.parameter == list.parameter));
    }
    clause
        .claim_any(lists.into_iter().take(1).map(|it| Fact::Has(it, Trait::Graph(kind))).collect());
    clause.take_if(|_| true);
    true
}
