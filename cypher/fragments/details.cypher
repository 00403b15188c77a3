// The result itself and the events nested in it, each with its arguments, rules and claims.
COLLECT {
  MATCH (result) (()-->(:EvigraphResult))* (part)
  WITH DISTINCT part
  RETURN part {
    .*,
    arguments: COLLECT {
      MATCH (part)-[argument]->(filler:Mention|EvigraphResult) WHERE argument.role IS NOT NULL
      WITH argument, filler ORDER BY argument.position
      RETURN argument {.role, .of, filler: filler {
        .*,
        links: COLLECT {
          MATCH (filler)-[link:REFERS_TO]->(entity)
          RETURN entity {.*, method: link.method} ORDER BY entity.id
        }
      }}
    },
    matches: COLLECT {
      MATCH (part)-[match:MATCHED_BY]->(rule)
      RETURN match {.*, rule: rule.id} ORDER BY match.position
    },
    claims: COLLECT {
      MATCH (part)-[evidence:SUPPORTS|DENIES|SUGGESTS]->(claim)
      MATCH (source)<-[:SOURCE]-(claim)-[:TARGET]->(target)
      WITH source, claim, target, evidence,
        // include fragments/stance
      RETURN claim {
        source: source.name, .type, target: target.name, .mechanism,
        direction: evidence.direction, stance: stance
      } ORDER BY source.name, claim.type, target.name
    }
  }
} AS parts,
result.id AS id,
article {.id, .pmid, .doi, .title, .year, .journal, .retracted} AS article,
sentence {.text, .start, .tags, .token_labels, .edge_labels, .token_graph} AS sentence
