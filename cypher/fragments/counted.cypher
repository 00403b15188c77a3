// The claim's counts. Under a filter they are taken anew, since it may leave papers out.
CALL (claim) {
  WITH * WHERE NOT $narrowed
  RETURN claim.papers AS papers, claim.confidence AS confidence, claim.direction AS direction,
    claim.negated AS negated, claim.speculated AS speculated, claim.retracted AS retracted
  UNION ALL
  WITH * WHERE $narrowed
  MATCH (claim)<-[evidence:SUPPORTS|DENIES|SUGGESTS]-(result)
  // include fragments/narrowed
  WITH article, max(result.confidence) AS best, collect(evidence.direction) AS directions,
    // include fragments/stance
  WITH collect(stance) AS stances,
    collect(CASE stance WHEN 'supports' THEN best END) AS bests,
    collect(CASE stance WHEN 'supports' THEN directions END) AS directions
  WITH stances, bests,
    any(said IN directions WHERE 'up' IN said) AS up,
    any(said IN directions WHERE 'down' IN said) AS down
  WHERE size(bests) > 0
  RETURN size(bests) AS papers,
    round(1 - reduce(doubt = 1.0, best IN bests | doubt * (1 - best)), 3) AS confidence,
    CASE WHEN up AND down THEN 'mixed' WHEN up THEN 'up' WHEN down THEN 'down' END AS direction,
    size([stance IN stances WHERE stance = 'negated']) AS negated,
    size([stance IN stances WHERE stance = 'speculated']) AS speculated,
    size([stance IN stances WHERE stance = 'retracted']) AS retracted
}
