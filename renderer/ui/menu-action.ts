import type { Component } from 'vue';

export interface MenuAction {
  readonly label: string;
  readonly icon?: Component;
  readonly disabled?: boolean;
  readonly run: () => unknown;
}
