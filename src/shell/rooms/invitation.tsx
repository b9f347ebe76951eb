import './invitation.css';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { Button } from '../components/button.tsx';
import { copyToClipboard } from '../sharing/clipboard.ts';
import { createGameLink } from '../sharing/links.ts';
import type { RoomSession } from './room-session.ts';

const LOOPBACK_HOST_PATTERN = /^(localhost|127\.|\[::1\])/;

export function getRoomUrl({ session, code }: RoomSession): string {
  return createGameLink(session.route.metadata.id, `room=${code}`) ?? '';
}

function QrCode({ url }: { url: string }): VNode {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(url, { border: 3 });
    return {
      size,
      path: data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
    };
  }, [url]);
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code" shape-rendering="crispEdges">
      <path d={path} />
    </svg>
  );
}

export function Invitation({ roomSession }: { roomSession: RoomSession }): VNode {
  const url = getRoomUrl(roomSession);
  return (
    <section class="invitation" aria-label="Invitation">
      <QrCode url={url} />
      <div>
        <h2>Invite a friend</h2>
        <p class="link">{url}</p>
        <Button onPress={() => copyToClipboard(url)}>Copy link</Button>
      </div>
      {LOOPBACK_HOST_PATTERN.test(location.host) && (
        <p class="secondary-text">
          This link opens on this computer only. For others, serve with <code>--host 0.0.0.0</code>.
        </p>
      )}
    </section>
  );
}
