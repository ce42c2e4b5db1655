// Socket.IO and nothing else: what sending a message and keeping a socket alive cost without Parlour.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const listener = createServer();
new Server(listener, { serveClient: false }).on('connection', (socket) => {
  const { code } = socket.handshake.auth;
  socket.join(code);
  socket.on('broadcast', (room, acknowledge) => {
    socket.nsp.to(code).emit('room', room);
    acknowledge();
  });
  socket.emit('room', {});
});
listener.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${listener.address().port}`));
