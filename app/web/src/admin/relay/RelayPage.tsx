import "../rooms/rooms.css";
import "./relay.css";
import { useState } from "preact/hooks";
import { post } from "../../api/http";
import type { RelayRoomSheet } from "../../api/types";
import { Button } from "../../ui/Button";
import { showToast } from "../../ui/Toast";
import { Confirm, isAtLeast, List, Screen, useList, When } from "../kit";
import { Nodes } from "./Nodes";

function Close({ number, onClosed }: { number: number; onClosed: () => void }) {
  const [asking, setAsking] = useState(false);
  return (
    <div class="room-line">
      <Button look="small" aria-label={`Close relay room ${number}`} onClick={() => setAsking(true)}>
        Close
      </Button>
      {asking && (
        <Confirm
          title={`Close relay room ${number}?`}
          action="Close room"
          danger
          reason="optional"
          send={(reason) => post(`/admin/relay/rooms/${number}/close`, { reason })}
          onDone={() => {
            showToast(`Relay room ${number} is closed.`);
            onClosed();
          }}
          onClose={() => setAsking(false)}
        >
          <p>Its players are disconnected, and any match between them ends. This cannot be undone.</p>
        </Confirm>
      )}
    </div>
  );
}

function Row({ room, onClosed }: { room: RelayRoomSheet; onClosed: () => void }) {
  return (
    <li class="room-sheet">
      <p class="room-line">
        <strong>
          Room {room.number} · <bdi>{room.name}</bdi>
        </strong>
        <span class="tag">{room.started ? "Playing" : "Waiting"}</span>
        {!room.nodeUrl && <span class="tag warn">Its node has stopped</span>}
      </p>
      <small>
        {room.game}, build {room.build} · {room.public ? "Public" : "Private"} · {room.players} of{" "}
        {room.capacity} seats
        {room.map && " · "}
        <bdi>{room.map}</bdi> · opened <When at={room.openedAt} />
        {room.nodeUrl && ` · on ${room.nodeUrl}`}
      </small>
      {isAtLeast("admin") && <Close number={room.number} onClosed={onClosed} />}
    </li>
  );
}

export function RelayPage() {
  const rooms = useList<RelayRoomSheet>("/relay/rooms");
  return (
    <Screen title="Relay">
      <div class="stack relay-sheets">
        <Nodes key={rooms.reply?.pagination.total} />
        <List from={rooms} nouns={["relay room", "relay rooms"]} empty="No lockstep game has a room open.">
          {(room) => <Row key={room.number} room={room} onClosed={rooms.retry} />}
        </List>
      </div>
    </Screen>
  );
}
