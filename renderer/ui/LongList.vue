<!--
  A list, a grid or a table's body that may be long: only what is near the sight is drawn. The slot
  gives exactly one element an item. Paper has its own, since it must be printed whole.
-->
<script setup lang="ts" generic="Item">
import { computed, nextTick, onMounted, onUpdated, ref, useTemplateRef, watch } from 'vue';
import { t } from '@/app/words';
import AppButton from './AppButton.vue';
import { useLinesInSight } from './lines-in-sight';

const {
  as = 'tbody',
  items,
  keyOf,
  height = 42,
  foldAfter = Infinity,
} = defineProps<{
  as?: 'tbody' | 'ul' | 'ol' | 'div';
  items: readonly Item[];
  /** Needed where items move, so that the focus moves with them. */
  keyOf?: (item: Item) => string | number;
  /** About how many pixels an item takes. */
  height?: number | ((item: Item) => number);
  /** For one list among several on a page: the rest waits behind a button. */
  foldAfter?: number;
}>();
const emit = defineEmits<{ nearEnd: [] }>();
defineSlots<{ default(props: { item: Item; index: number }): unknown }>();

/** A few screenfuls are drawn whole. */
const MOST_WHOLE_PX = 3000;
const FILLERS = { tbody: 'tr', ul: 'li', ol: 'li', div: 'div' } as const;

const element = useTemplateRef<HTMLElement>('element');
const isUnfolded = ref(false);
/** The item that last had the focus, which a menu or a dialog will give back to it. */
const heldKey = ref<string | number>();

const count = computed(() => Math.min(items.length, isUnfolded.value ? Infinity : foldAfter));
const itemAt = (index: number): Item => items[index] as Item;
const keyAt = (index: number): string | number =>
  keyOf && index < items.length ? keyOf(itemAt(index)) : index;
const heightAt = (index: number): number =>
  typeof height === 'number' ? height : index < items.length ? height(itemAt(index)) : 0;
const isLong = computed(
  () =>
    items.slice(0, count.value).reduce((total, _, index) => total + heightAt(index), 0) >
    MOST_WHOLE_PX,
);

const { lines, isNearEnd } = useLinesInSight({
  element,
  isLong,
  count: () => count.value,
  heightAt,
  heldIndex: computed(() => items.findIndex((_, index) => keyAt(index) === heldKey.value)),
  drawn,
});

const rows = computed(() =>
  (isLong.value ? lines.value : [{ from: 0, to: count.value, skipped: 0 }]).flatMap(
    ({ from, to, skipped }) =>
      items.slice(from, to).map((_, at) => ({ index: from + at, skipped: at === 0 ? skipped : 0 })),
  ),
);

function drawn(): Map<number, Element> {
  const children = [...(element.value?.children ?? [])].filter(
    (child) => !child.matches('.filler'),
  );
  return new Map(children.map((child, at) => [rows.value[at]?.index ?? -1, child]));
}

/** Tells a screen reader where each row stands among all, drawn or not. */
function numberRows(): void {
  const table = as === 'tbody' ? element.value?.closest('table') : undefined;
  const headRows = table?.tHead?.rows.length ?? 0;
  if (table) table.ariaRowCount = String(headRows + items.length);
  for (const [index, row] of drawn()) {
    if (table) row.ariaRowIndex = String(headRows + index + 1);
    else if (as !== 'div')
      [row.ariaPosInSet, row.ariaSetSize] = [`${index + 1}`, `${items.length}`];
  }
}

function hold({ target }: FocusEvent): void {
  const [index] = [...drawn()].find(([, row]) => row.contains(target as Node)) ?? [];
  if (index !== undefined) heldKey.value = keyAt(index);
}

async function unfold(): Promise<void> {
  heldKey.value = keyAt(foldAfter);
  isUnfolded.value = true;
  await nextTick();
  const row = drawn().get(foldAfter) as HTMLElement | undefined;
  if (!row) return;
  row.tabIndex = -1;
  (row.querySelector<HTMLElement>('a, button, input') ?? row).focus();
}

onMounted(numberRows);
onUpdated(numberRows);
watch(isNearEnd, (isNear) => isNear && emit('nearEnd'));
</script>

<template>
  <component :is="as" ref="element" :class="{ 'long-list': isLong }" @focusin="hold">
    <template v-for="{ index, skipped } in rows" :key="keyAt(index)">
      <component
        :is="FILLERS[as]"
        v-if="skipped > 0"
        class="filler"
        aria-hidden="true"
        :style="{ height: `${skipped}px` }"
      />
      <slot :item="itemAt(index)" :index />
    </template>
    <component :is="FILLERS[as]" v-if="count < items.length" class="filler">
      <component
        :is="as === 'tbody' ? 'td' : 'div'"
        class="fold"
        :colspan="as === 'tbody' ? 99 : undefined"
      >
        <AppButton variant="quiet" @click="unfold">
          {{ t('app.showAll', { count: items.length }) }}
        </AppButton>
      </component>
    </component>
  </component>
</template>

<style scoped>
.filler {
  flex: none;
  grid-column: 1 / -1;
  overflow-anchor: none;
}

.fold {
  padding: var(--space-2) 0 0;
  border: 0;
}
</style>

<style>
/* Far down a table, its headings stay in sight where the window has room for them. */
@media screen and (height >= 32rem) {
  :where(table:has(> .long-list) > thead) :where(th, td) {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--paper);
    box-shadow: 0 1px var(--rule-strong);
  }

  /* So that they never cover the row that Shift+Tab has reached. */
  :where(tbody.long-list) :is(a, button, input) {
    scroll-margin-top: 4.5rem;
  }
}
</style>
