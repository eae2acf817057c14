// Stands for node:timers/promises in the explorer's bundle. A browser delays timers, above all in a hidden tab, but not messages.
const channel: MessageChannel = new MessageChannel();
const waiting: (() => void)[] = [];
channel.port1.onmessage = (): void => waiting.shift()?.();

export function setImmediate(): Promise<void> {
  return new Promise((resolve) => {
    waiting.push(resolve);
    channel.port2.postMessage(null);
  });
}
