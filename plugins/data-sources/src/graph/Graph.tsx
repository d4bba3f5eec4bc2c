import { Text } from '@backstage/ui';
import {
  Background,
  Controls,
  getViewportForBounds,
  Handle,
  MarkerType,
  type Node,
  type NodeProps,
  Position,
  ReactFlow,
  useReactFlow,
} from '@xyflow/react';
import '@xyflow/react/dist/style.css';
import { type ReactNode, useEffect } from 'react';
import useMeasure from 'react-use/esm/useMeasure';
import styles from './graph.module.css';
import { layOut, type Link } from './layOut';

export interface Vertex {
  id: string;
  title: string;
  subtitle: string;
  icon: ReactNode;
  isSelected: boolean;
  /** Draws it dashed, as something that is yet to be filled in or opened. */
  isOpen?: boolean;
  onPress(): void;
}

const MIN_ZOOM = 0.2;

function Card({
  data: { vertex },
}: NodeProps<Node<{ vertex: Vertex }>>): JSX.Element {
  const { title, subtitle } = vertex;
  return (
    <>
      <Handle type="target" position={Position.Left} isConnectable={false} />
      <button
        type="button"
        className={styles.card}
        title={title}
        aria-pressed={vertex.isSelected}
        data-open={vertex.isOpen || undefined}
        onClick={vertex.onPress}
      >
        {vertex.icon}
        <span>
          <Text as="div" truncate weight="bold">
            {title}
          </Text>
          <Text as="div" truncate variant="body-small" color="secondary">
            {subtitle}
          </Text>
        </span>
      </button>
      <Handle type="source" position={Position.Right} isConnectable={false} />
    </>
  );
}

const nodeTypes = { card: Card };

/** Brings everything into view when the drawing or its frame changes size. */
function Fit({
  x,
  y,
  right,
  bottom,
  width,
  height,
}: Record<'width' | 'height' | 'x' | 'y' | 'right' | 'bottom', number>): null {
  const { setViewport, viewportInitialized } = useReactFlow();
  useEffect(() => {
    if (viewportInitialized && width && right > x) {
      const bounds = { x, y, width: right - x, height: bottom - y };
      setViewport(
        getViewportForBounds(bounds, width, height, MIN_ZOOM, 1, '20px'),
      );
    }
  }, [x, y, right, bottom, width, height, setViewport, viewportInitialized]);
  return null;
}

/** A directed graph that lays itself out. Each node is a button. */
export function Graph(props: {
  label: string;
  height: number | string;
  vertices: Vertex[];
  links: Link[];
}): JSX.Element {
  const { vertices, links } = props;
  const [frame, { width: frameWidth, height: frameHeight }] =
    useMeasure<HTMLDivElement>();
  const places = layOut(
    vertices.map(({ id }) => id),
    links,
  );
  return (
    <div
      ref={frame}
      role="group"
      aria-label={props.label}
      className={styles.graph}
      style={{ height: props.height }}
    >
      <ReactFlow
        nodeTypes={nodeTypes}
        nodes={vertices.map((vertex, index) => {
          const { x, y, ...size } = places[index];
          return {
            id: vertex.id,
            type: 'card',
            data: { vertex },
            position: { x, y },
            measured: size,
            ...size,
          };
        })}
        edges={links.map((link, index) => ({
          ...link,
          id: String(index),
          markerEnd: {
            type: MarkerType.ArrowClosed,
            color: 'var(--bui-fg-secondary)',
          },
        }))}
        minZoom={MIN_ZOOM}
        nodesDraggable={false}
        nodesFocusable={false}
        edgesFocusable={false}
        elementsSelectable={false}
        zoomOnScroll={false}
        zoomOnDoubleClick={false}
        preventScrolling={false}
        deleteKeyCode={null}
        panActivationKeyCode={null}
      >
        <Background />
        <Controls showInteractive={false} orientation="horizontal" />
        <Fit
          width={frameWidth}
          height={frameHeight}
          x={Math.min(...places.map(({ x }) => x))}
          y={Math.min(...places.map(({ y }) => y))}
          right={Math.max(...places.map(({ x, width }) => x + width))}
          bottom={Math.max(...places.map(({ y, height }) => y + height))}
        />
      </ReactFlow>
    </div>
  );
}
