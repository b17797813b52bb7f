<!-- The pages of one screen, each a route. The slot stands at the far end. -->
<script setup lang="ts">
import { useTemplateRef, watch } from 'vue';
import { useRoute } from 'vue-router';

const { tabs } = defineProps<{ label: string; tabs: readonly { label: string; to: string }[] }>();

const route = useRoute();
const bar = useTemplateRef('bar');

// Only when the tab changes: `tabs` is new after every write, and the page must stay where it is.
watch(
  () => bar.value?.children[tabs.findIndex(({ to }) => to === route.path)],
  (current) => current?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
  { flush: 'post' },
);
</script>

<template>
  <div class="tabs row spread">
    <nav ref="bar" :aria-label="label">
      <RouterLink v-for="tab in tabs" :key="tab.to" :to="tab.to" replace>
        {{ tab.label }}
      </RouterLink>
    </nav>
    <div v-if="$slots.default" class="row folds"><slot /></div>
  </div>
</template>

<style scoped>
.tabs {
  box-shadow: inset 0 -2px var(--rule);
}

nav {
  display: flex;
  flex-wrap: wrap;
}

a {
  display: flex;
  align-items: center;
  min-height: calc(var(--target) + var(--space-1));
  padding: 0 var(--space-4);
  border-radius: var(--radius) var(--radius) 0 0;
  color: var(--ink-soft);
  font-weight: 600;
  text-decoration: none;
  outline-offset: -3px;
}

a:hover {
  background: var(--hover);
}

a[aria-current] {
  color: var(--ink);
  box-shadow: inset 0 -4px var(--cups);
}

@media (width < 900px) {
  a {
    padding: 0 var(--space-2);
  }
}

@media screen and (height < 32rem) {
  nav {
    flex-wrap: nowrap;
    overflow-x: auto;
    scrollbar-width: thin;
  }

  a {
    min-height: var(--target);
    white-space: nowrap;
  }
}
</style>
