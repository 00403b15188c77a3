// Add these changes to the counts of claims, and keep an edge for each claim that a paper supports.
CYPHER replan=skip
UNWIND $batch.changes AS change
MATCH (claim:Evigraph {id: change.id})
WITH claim, change, coalesce(claim.papers, 0) > 0 AS had_edge
SET claim.papers = coalesce(claim.papers, 0) + change.papers,
  claim.statements = coalesce(claim.statements, 0) + change.statements,
  claim.negated = coalesce(claim.negated, 0) + change.negated,
  claim.speculated = coalesce(claim.speculated, 0) + change.speculated,
  claim.retracted = coalesce(claim.retracted, 0) + change.retracted,
  claim.up = coalesce(claim.up, 0) + change.up,
  claim.down = coalesce(claim.down, 0) + change.down,
  claim.weight = coalesce(claim.weight, 0) + change.weight
SET claim.confidence = round(1 - exp(-claim.weight / $weight_unit), 3),
  claim.direction = CASE
    WHEN claim.up > 0 AND claim.down > 0 THEN 'mixed'
    WHEN claim.up > 0 THEN 'up'
    WHEN claim.down > 0 THEN 'down'
  END
WITH claim, had_edge,
  [(claim)-[:SOURCE]->(entity) | entity][0] AS source,
  [(claim)-[:TARGET]->(entity) | entity][0] AS target
CALL (claim, had_edge, source, target) {
  WITH * WHERE had_edge
  MATCH (source)-[edge:
    // include fragments/summary_types
  ]->(target)
  WHERE edge.claim = claim.id
  RETURN edge
  UNION ALL
  WITH * WHERE NOT had_edge AND claim.papers > 0
  CREATE (source)-[edge:$(claim.type)]->(target)
  RETURN edge
}
SET edge += claim {
  claim: claim.id, .mechanism, .papers, .statements, .negated, .speculated, .retracted,
  .confidence, .direction
}
WITH edge WHERE edge.papers = 0
DELETE edge
