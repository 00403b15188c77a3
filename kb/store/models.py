"""Object models of the graph for notebooks. They need the `py2neo` extra."""

# mypy: allow-subclassing-any

from py2neo.ogm import Model, Property, RelatedFrom, RelatedTo, Repository

from kb.store.schema import open_graph


def connect() -> Repository:
    """The graph that the commands use: `connect().get(Gene, "STAT3")`."""
    with open_graph() as graph:
        access = graph.access
    return Repository(access.uri, auth=(access.username, access.password))


class Article(Model):
    __primarykey__ = "id"

    id = Property()
    pmid = Property()
    title = Property()
    year = Property()
    retracted = Property()
    sentences = RelatedTo("Sentence", "HAS_SENTENCE")


class Sentence(Model):
    text = Property()
    start = Property()
    articles = RelatedFrom(Article, "HAS_SENTENCE")


class Entity(Model):
    """A gene, a family, a complex, or a name that is not linked."""

    __primarykey__ = "id"

    id = Property()
    name = Property()
    mentions = RelatedFrom("Mention", "REFERS_TO")
    activates = RelatedTo("Entity", "ACTIVATES")
    inhibits = RelatedTo("Entity", "INHIBITS")
    regulates = RelatedTo("Entity", "REGULATES")
    phosphorylates = RelatedTo("Entity", "PHOSPHORYLATES")


class Gene(Entity):
    __primarykey__ = "symbol"

    symbol = Property()
    ncbi_gene = Property()
    uniprot = Property()


class Mention(Model):
    text = Property()
    kind = Property()
    start = Property()
    end = Property()
    entities = RelatedTo(Entity, "REFERS_TO")
    theme_of = RelatedFrom("Event", "THEME")
    cause_of = RelatedFrom("Event", "CAUSE")


class Event(Model):
    __primarykey__ = "id"

    id = Property()
    type = Property()
    trigger = Property()
    confidence = Property()
    negated = Property()
    speculated = Property()
    sentences = RelatedTo(Sentence, "STATED_IN")
    rules = RelatedTo("Rule", "MATCHED_BY")

    @property
    def arguments(self) -> list[tuple[str, Mention | Event]]:
        """Each role and its filler. py2neo's own relations lead to one kind of node only."""
        links = [link for link in self.__node__.graph.match((self.__node__, None)) if link["role"]]
        return [
            (
                link["role"],
                (Event if link.end_node.has_label("Event") else Mention).wrap(link.end_node),
            )
            for link in sorted(links, key=lambda link: link["position"])
        ]


class RuleNode(Model):
    label = Property()
    role = Property()
    position = Property()
    dependents = RelatedTo("RuleNode", "DEP")


class Rule(Model):
    __primarykey__ = "id"

    id = Property()
    type = Property()
    precision = Property()
    support = Property()
    nodes = RelatedTo(RuleNode, "HAS_NODE")
    events = RelatedFrom(Event, "MATCHED_BY")
