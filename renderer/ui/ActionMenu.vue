<!-- The rarer actions on something. An action that is `false` is left out. -->
<script setup lang="ts">
import { ChevronDown, Ellipsis } from '@lucide/vue';
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui';
import { computed, nextTick, ref, type Component } from 'vue';
import AppButton from './AppButton.vue';
import type { MenuAction } from './vocabulary';

const { actions } = defineProps<{
  label: string;
  actions: readonly (MenuAction | false)[];
  icon?: Component;
  /** Shows three dots in place of the label, for a row of a list. */
  compact?: boolean;
}>();

const shown = computed(() => actions.filter((action) => action !== false));

/** A list has a menu on every row, and few of them are ever opened. */
const wasOpened = ref(false);

let chosen: MenuAction | undefined;

/** Waits for the menu's timer to focus its button, where a dialog will then return the focus. */
async function runChosen(): Promise<void> {
  await nextTick();
  if (chosen) setTimeout(chosen.run);
  chosen = undefined;
}
</script>

<template>
  <DropdownMenuRoot :modal="false" @update:open="wasOpened = true">
    <DropdownMenuTrigger as-child>
      <AppButton v-if="compact" variant="quiet" :icon="icon ?? Ellipsis" :label />
      <AppButton v-else :icon>{{ label }}<ChevronDown aria-hidden="true" /></AppButton>
    </DropdownMenuTrigger>
    <DropdownMenuPortal v-if="wasOpened">
      <DropdownMenuContent
        class="popup action-menu"
        align="end"
        :side-offset="4"
        :collision-padding="8"
        @close-auto-focus="runChosen"
      >
        <DropdownMenuItem
          v-for="(action, index) in shown"
          :key="index"
          class="popup-item"
          :disabled="action.disabled"
          @select="chosen = action"
        >
          <component :is="action.icon" v-if="action.icon" aria-hidden="true" />
          {{ action.label }}
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style>
.action-menu {
  min-width: 14rem;
  max-width: 30rem;
  max-height: var(--reka-dropdown-menu-content-available-height);
  outline: none;
}
</style>
