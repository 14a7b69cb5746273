import type { RelayNodeSheet } from "../../api/types";
import { formatNumber } from "../../text/formats";
import { Empty, Loaded, useAdmin, When } from "../kit";

function Row({ node }: { node: RelayNodeSheet }) {
  return (
    <li class="room-sheet">
      <p class="room-line">
        <strong>{node.url}</strong>
        {node.live ? <span class="tag">Live</span> : <span class="tag bad">Stopped</span>}
      </p>
      {node.live ? (
        <small>
          {formatNumber(node.rooms)} of {formatNumber(node.mostRooms)} rooms · sockets:{" "}
          {formatNumber(node.sockets)} · on {node.place} · started <When at={node.startedAt} />
        </small>
      ) : (
        <small>
          Its lease ended <When at={node.leaseUntil} />. Rooms that move when their players come back:{" "}
          {formatNumber(node.rooms)}
        </small>
      )}
    </li>
  );
}

export function Nodes() {
  const nodes = useAdmin<{ items: RelayNodeSheet[] }>("/relay/nodes?limit=100");
  return (
    <div class="card stack">
      <h2>Nodes</h2>
      <Loaded from={nodes}>
        {({ items }) => (
          <>
            {!items.some((node) => node.live) && (
              <Empty>
                No node is running, so no room can be opened. Start one with <code>parlour relay</code>.
              </Empty>
            )}
            {items.length > 0 && (
              <ul class="console-rows" aria-label="nodes">
                {items.map((node) => (
                  <Row key={node.id} node={node} />
                ))}
              </ul>
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}
