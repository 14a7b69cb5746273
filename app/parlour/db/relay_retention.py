"""What the relay's nodes leave behind. A living node ends its own rooms."""

# A relay node does not stop the game clock, which goes back when a game server returns from an outage.
# The allowances that were spent meanwhile would then last as long again.
RELAY_LEFTOVERS = """
    WITH nodes AS (
        DELETE FROM parlour.relay_nodes
        WHERE lease_until < parlour.unix_ms(now() - interval '1 day') RETURNING id
    ), allowances AS (
        DELETE FROM parlour.allowances WHERE key = ANY (ARRAY(
            SELECT key FROM parlour.allowances
            WHERE starts_with(key, 'relay ') AND resets_at NOT BETWEEN %(now)s AND %(now)s + 120000
            FOR UPDATE SKIP LOCKED
        )) RETURNING 1
    )
    SELECT false AS more, count(*) AS relay_nodes, (SELECT count(*) FROM allowances) AS allowances,
           (SELECT count(*) FROM parlour.relay_rooms WHERE node = ANY (ARRAY(TABLE nodes))) AS relay_rooms
    FROM nodes
"""
