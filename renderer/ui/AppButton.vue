<script setup lang="ts">
import type { Component } from 'vue';
import { RouterLink, type RouteLocationRaw } from 'vue-router';

const { variant = 'plain', type = 'button' } = defineProps<{
  /** A screen has one primary button: its obvious next action. */
  variant?: 'primary' | 'plain' | 'quiet' | 'danger';
  type?: 'button' | 'submit';
  large?: boolean;
  icon?: Component;
  /** The name of a button that shows only its icon. */
  label?: string;
  /** Makes it a link. */
  to?: RouteLocationRaw;
}>();
</script>

<template>
  <component
    :is="to ? RouterLink : 'button'"
    class="button"
    :class="[variant, { large, square: !$slots.default }]"
    :to="to"
    :type="to ? undefined : type"
    :aria-label="label"
    :title="label"
  >
    <component :is="icon" v-if="icon" aria-hidden="true" />
    <slot />
  </component>
</template>

<style scoped>
.button {
  display: inline-flex;
  flex-shrink: 0;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
  min-width: var(--target);
  max-width: 100%;
  min-height: var(--target);
  padding: var(--space-1) var(--space-4);
  border: 1px solid var(--rule-strong);
  border-radius: var(--radius);
  background-color: var(--paper);
  color: var(--ink);
  font-weight: 600;
  line-height: 1.2;
  text-decoration: none;
}

.button:hover:not(:disabled) {
  background-image: linear-gradient(var(--hover), var(--hover));
}

.button:disabled {
  opacity: 0.5;
  cursor: default;
}

.primary {
  border-color: var(--primary);
  background-color: var(--primary);
  color: var(--on-baize);
  box-shadow: var(--shadow);
}

:global(.baize .button.primary:not(.baize .paper *)) {
  border-color: var(--gold);
  background-color: var(--gold);
  color: var(--on-gold);
}

.quiet {
  padding-inline: var(--space-3);
  border-color: transparent;
  background-color: transparent;
  color: inherit;
}

.danger {
  border-color: var(--cups-ink);
  color: var(--cups-ink);
}

.large {
  min-height: 54px;
  padding-inline: var(--space-5);
  font-size: var(--text-lg);
}

.square {
  padding: 0;
}

@media screen and (height < 32rem) {
  .button {
    padding-inline: 10px;
  }

  .large {
    min-height: var(--target);
    font-size: inherit;
  }

  .square {
    padding: 0;
  }
}
</style>
