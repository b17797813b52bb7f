import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge } from '#api/dispatch';

const bridge: Bridge = {
  invoke: (name, input, confirmed) => ipcRenderer.invoke('command', { name, input, confirmed }),
  listen: (listener) => void ipcRenderer.on('event', (_sender, event) => listener(event)),
};

contextBridge.exposeInMainWorld('circolo', bridge);
