import { followView } from '../../client/connection/patched-view.ts';
import type { Attendance } from '../../server/rooms/service.ts';
import type { Membership } from '../../shared/protocol/routes.ts';
import type { MemberView, Message } from '../../shared/protocol/messages.ts';
import { checkShown } from './checks.ts';
import type { Cluster, Node } from './cluster.ts';
import type { World } from './world.ts';

/** A member's second tab, out of view, which takes patches over a link that loses, delays and repeats them. */
export class PatchedTwin {
  view: MemberView | undefined;
  private attendance: Attendance | undefined;
  private isClosed = false;

  constructor(world: World, cluster: Cluster, node: Node, { code, member, token }: Membership) {
    const follow = followView({
      view: (view) => {
        const { scoreboard, tournament, ...room } = view;
        checkShown(world, cluster, member, room, this.view);
        this.view = view;
      },
      gap: () => void world.wait(100).then(() => node.alive && this.attendance?.resync()),
    });

    function send(message: Message): void {
      if ((message[0] !== 'view' && message[0] !== 'patch') || !node.alive || world.strikes('lost patch', 20)) return;
      const json = JSON.stringify(message);
      const deliver = () => follow(JSON.parse(json));
      if (world.strikes('repeated patch', 20)) void world.wait(1000).then(deliver);
      if (world.strikes('late patch', 20)) void world.wait(1000).then(deliver);
      else deliver();
    }

    const attach = () =>
      node.service.attach(code, token, { patches: true, hidden: true, send, close() {} }).then(
        (attendance) => (this.isClosed ? attendance.detach() : void (this.attendance = attendance)),
        () => void world.wait(300).then((): unknown => this.isClosed || !node.alive || attach()),
      );
    void attach();
  }

  close(): void {
    this.isClosed = true;
    this.attendance?.detach();
  }
}
