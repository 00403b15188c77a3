// Which sentences does this search of token labels find, in the articles of a reader or of all?
CALL db.index.fulltext.queryNodes('evigraph_sentences', $search) YIELD node AS sentence
WHERE $reader IS NULL OR EXISTS { (sentence)<-[:HAS_SENTENCE]-({reader: $reader}) }
RETURN elementId(sentence) AS key,
  sentence {start: 0, .text, .tags, .token_labels, .edge_labels, .token_graph} AS sentence
